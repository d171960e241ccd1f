import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { phrase } from "@/messages/phrase";
import { useFormat } from "../_text/useFormat";
import { Choice } from "../_ui/Choice";
import type { Lobby } from "./useLobby";

type Visibility = Lobby["visibility"];

export const AUDIENCES = {
  public: { label: phrase("lobby.audience.public.label"), text: phrase("lobby.audience.public.text") },
  link: { label: phrase("lobby.audience.link.label"), text: phrase("lobby.audience.link.text") },
};

/** For a challenge, whose players are already chosen. */
export function Audience({ value, onChange }: { value: Visibility; onChange: (value: Visibility) => void }): ReactNode {
  const t = useTranslations("lobby.audience");
  const format = useFormat();
  const options = (["public", "link"] as const).map((value) => ({
    value,
    label: format.phrase(AUDIENCES[value].label),
  }));
  return (
    <Choice
      label={t("question")}
      hint={format.phrase(AUDIENCES[value].text)}
      options={options}
      value={value}
      onChange={onChange}
    />
  );
}
