import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Choice } from "../_ui/Choice";
import type { Lobby } from "./useLobby";

type Visibility = Lobby["visibility"];

/** For a challenge, whose players are already chosen. */
export function Audience({ value, onChange }: { value: Visibility; onChange: (value: Visibility) => void }): ReactNode {
  const t = useTranslations("lobby.audience");
  const options = (["public", "link"] as const).map((value) => ({ value, label: t(`${value}.label`) }));
  return <Choice label={t("question")} hint={t(`${value}.text`)} options={options} value={value} onChange={onChange} />;
}
