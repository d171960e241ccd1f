import type { ReactNode } from "react";

const KEYS: [keys: string[], does: string][] = [
  [["Arrows"], "move, and with Shift select more"],
  [["1–9"], "write a digit"],
  [["Shift", "1–9"], "corner note"],
  [["Ctrl", "1–9"], "center note"],
  [["Z", "X", "C"], "digits, corner or center notes"],
  [["Delete"], "erase"],
  [["Ctrl", "Z"], "undo, and with Shift redo"],
  [["F"], "fill in the notes"],
  [["H"], "hint, alone or in co-op"],
  [["P"], "pause, alone"],
];

export function Keys(): ReactNode {
  return (
    <dl aria-label="Keys" className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1.5 text-sm text-soft">
      {KEYS.map(([keys, does]) => (
        <div key={does} className="contents">
          <dt className="flex items-start gap-1">
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
