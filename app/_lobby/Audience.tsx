import type { ReactNode } from "react";
import { Choice } from "../_ui/Choice";
import type { Lobby } from "./useLobby";

type Visibility = Lobby["visibility"];

export const AUDIENCES = {
  public: { label: "Public", text: "Anyone can watch the match and its replay." },
  link: { label: "Private", text: "Only its players can see the match." },
};

/** For a challenge, whose seats are spoken for, so that only the watching is left to choose. */
export function Audience({ value, onChange }: { value: Visibility; onChange: (value: Visibility) => void }): ReactNode {
  const options = (["public", "link"] as const).map((value) => ({ value, label: AUDIENCES[value].label }));
  return (
    <Choice label="Who can watch" hint={AUDIENCES[value].text} options={options} value={value} onChange={onChange} />
  );
}
