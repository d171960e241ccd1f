import { useTranslations } from "next-intl";
import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { Dialog } from "../../../_ui/Dialog";
import { Toggle } from "../../../_ui/Toggle";
import { Keys } from "./Keys";
import type { BoardInput, Preferences } from "./useBoardInput";

export default function Settings({
  input,
  onClose,
  children,
}: {
  input: BoardInput;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations("sudoku.play.settings");
  const toggles: { name: keyof Preferences; hint?: string }[] = [
    { name: "digitFirst", hint: t("digitFirstHint") },
    { name: "tidy", hint: t("tidyHint") },
    { name: "peers" },
    { name: "twins" },
  ];
  const { preferences, setPreferences, enabled, run } = input;
  const runAndClose = (type: "fill" | "clear") => () => {
    run({ type });
    onClose();
  };
  return (
    <Dialog title={t("title")} onClose={onClose}>
      <div className="grid gap-3">
        <div className="flex flex-wrap gap-1.5 text-sm">
          <button className="button px-2.5" disabled={!enabled} onClick={runAndClose("fill")}>
            {t("fillNotes")}
          </button>
          <button className="button px-2.5" disabled={!enabled} onClick={runAndClose("clear")}>
            {t("clearNotes")}
          </button>
          <button className="button px-2.5" onClick={() => print()}>
            <Printer aria-hidden /> {t("print")}
          </button>
        </div>
        {children}
        {toggles.map(({ name, hint }) => (
          <Toggle
            key={name}
            label={t(name)}
            hint={hint}
            checked={preferences[name]}
            onChange={(on) => setPreferences({ ...preferences, [name]: on })}
          />
        ))}
        <div className="border-t border-line pt-3 pointer-coarse:hidden">
          <Keys />
        </div>
      </div>
    </Dialog>
  );
}
