import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { BOT_LEVELS, type BotLevel } from "@/games/contract";
import { Choice } from "../_ui/Choice";

export function BotStrength({ value, onChange }: { value: BotLevel; onChange: (value: BotLevel) => void }): ReactNode {
  const t = useTranslations("lobby.bots");
  const options = BOT_LEVELS.map((level) => ({ value: level, label: t(`levels.${level}`) }));
  return <Choice label={t("strength")} options={options} value={value} onChange={onChange} />;
}
