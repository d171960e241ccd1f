import type { ReactNode } from "react";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** `idle` only dims the keys: a press can then be told why it does nothing, and the focus is not lost. */
export function Pad({ idle, onDigit }: { idle: boolean; onDigit: (digit: number) => void }): ReactNode {
  return (
    <div role="group" aria-label="Digits" className="grid grid-cols-9 gap-1">
      {DIGITS.map((digit) => (
        <button
          key={digit}
          aria-disabled={idle}
          className="button h-11 px-0 text-xl text-accent"
          onClick={() => onDigit(digit)}
        >
          {digit}
        </button>
      ))}
    </div>
  );
}
