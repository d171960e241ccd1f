import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { Dialog } from "../../../_ui/Dialog";
import { Toggle } from "../../../_ui/Toggle";
import { Keys } from "./Keys";
import type { Desk, Habits } from "./useDesk";

const HABITS: { habit: keyof Habits; label: string; hint?: string }[] = [
  { habit: "digitFirst", label: "Digit first", hint: "Choose a digit, then the cells that take it." },
  { habit: "tidy", label: "Tidy notes", hint: "A digit hides itself in the notes of its row, column and box." },
  { habit: "peers", label: "Highlight the row, column and box" },
  { habit: "twins", label: "Highlight equal digits" },
];

export default function Settings({
  desk,
  onClose,
  children,
}: {
  desk: Desk;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  const { habits, setHabits, open, run } = desk;
  const closing = (type: "fill" | "clear") => () => {
    run({ type });
    onClose();
  };
  return (
    <Dialog title="Board settings" onClose={onClose}>
      <div className="grid gap-3">
        <div className="flex flex-wrap gap-1.5 text-sm">
          <button className="button px-2.5" disabled={!open} onClick={closing("fill")}>
            Fill in notes
          </button>
          <button className="button px-2.5" disabled={!open} onClick={closing("clear")}>
            Clear notes
          </button>
          <button className="button px-2.5" onClick={() => print()}>
            <Printer aria-hidden /> Print
          </button>
        </div>
        {children}
        {HABITS.map(({ habit, ...words }) => (
          <Toggle
            key={habit}
            {...words}
            checked={habits[habit]}
            onChange={(on) => setHabits({ ...habits, [habit]: on })}
          />
        ))}
        <div className="border-t border-line pt-3 pointer-coarse:hidden">
          <Keys />
        </div>
      </div>
    </Dialog>
  );
}
