import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LEVELS, type Level } from "@/games/sudoku/levels";
import { Choice } from "../../_ui/Choice";

export function LevelChoice({ value, onChange }: { value: Level; onChange: (level: Level) => void }): ReactNode {
  const t = useTranslations("sudoku");
  return (
    <Choice
      label={t("shared.choices.level")}
      hint={t(`shared.choices.levelNeeds.${value}`)}
      options={LEVELS.map((level) => ({ value: level, label: t(`about.levels.${level}`) }))}
      value={value}
      onChange={onChange}
    />
  );
}
