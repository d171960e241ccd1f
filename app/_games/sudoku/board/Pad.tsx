import { useTranslations } from "next-intl";
import clsx from "clsx";
import type { ReactNode } from "react";
import { DIGITS } from "@/games/sudoku/engine/board";
import type { Grid } from "@/games/sudoku/grid";
import { onTap } from "../../../_lib/tap";

interface Props {
  cells: Grid;
  /** Only dims the keys: a press can then be told why it does nothing, and the focus is not lost. */
  idle?: boolean;
  /** In digit-first entry, the chosen digit or null. */
  chosenDigit?: number | null;
  /** The keys write notes. */
  small?: boolean;
  onDigit: (digit: number) => void;
}

const ALL_PLACED = "✓";

export function Pad({ cells, idle = false, chosenDigit, small, onDigit }: Props): ReactNode {
  const t = useTranslations("sudoku.shared.board");
  return (
    <div role="group" aria-label={t("digits")} className="grid grid-cols-9 gap-1">
      {DIGITS.map((digit) => {
        const left = Math.max(0, 9 - cells.filter((other) => other === digit).length);
        return (
          <button
            key={digit}
            aria-label={t("digitKey", { digit, left })}
            aria-disabled={idle}
            aria-pressed={chosenDigit === undefined ? undefined : digit === chosenDigit}
            className={clsx(
              "button h-11 flex-col gap-0 px-0",
              digit === chosenDigit ? "primary" : left === 0 ? "bg-well text-soft" : "text-accent",
            )}
            {...onTap(() => onDigit(digit))}
          >
            <span className={clsx("leading-6", small ? "text-sm italic" : "text-xl")}>{digit}</span>
            <span className={clsx("text-[0.625rem] leading-3 font-medium", digit !== chosenDigit && "text-soft")}>
              {left || ALL_PLACED}
            </span>
          </button>
        );
      })}
    </div>
  );
}
