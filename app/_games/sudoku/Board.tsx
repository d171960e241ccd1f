import "./board.css";
import { useEffect, useRef, type ReactNode } from "react";
import { columnOf, rowOf, UNITS, unitsOf, type Grid } from "@/games/sudoku/grid";
import { useGameKeys } from "../../_lib/browser";
import { cellName } from "./words";

/** How a mode wants one cell drawn. */
export interface Look {
  /** What a screen reader says after the cell's place. */
  label: string;
  content: ReactNode;
  color?: string;
  given?: boolean;
  last?: boolean;
  clash?: boolean;
}

interface Props {
  cells: Grid;
  selected: number | null;
  lookOf: (cell: number) => Look;
  onSelect: (cell: number) => void;
  onDigit: (digit: number) => void;
}

const ARROWS: Partial<Record<string, [rows: number, columns: number]>> = {
  ArrowUp: [8, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, 8],
  ArrowRight: [0, 1],
};

const CENTER = 40;

/** By the key's place, so that the top row of an AZERTY keyboard and a keypad without Num Lock give digits too. */
function digitOf({ code, key }: KeyboardEvent): number | null {
  const found = /^(?:Digit|Numpad)([1-9])$/.exec(code) ?? /^([1-9])$/.exec(key);
  return found && Number(found[1]);
}

export function Board({ cells, selected, lookOf, onSelect, onDigit }: Props): ReactNode {
  const grid = useRef<HTMLDivElement>(null);
  const peers = selected === null ? [] : unitsOf(selected).flatMap((unit) => unit.cells);

  useEffect(
    () => grid.current?.querySelector<HTMLElement>("[aria-selected=true]")?.focus({ preventScroll: true }),
    [selected],
  );

  useGameKeys((event) => {
    const digit = digitOf(event);
    const step = ARROWS[event.key];
    if (digit !== null) {
      if (!event.repeat) onDigit(digit);
    } else if (step) {
      onSelect(
        selected === null ? CENTER : ((rowOf(selected) + step[0]) % 9) * 9 + ((columnOf(selected) + step[1]) % 9),
      );
    }
    return digit !== null || step !== undefined;
  });

  return (
    <div ref={grid} role="grid" aria-label="Sudoku board" className="sudoku">
      {UNITS.slice(0, 9).map((row, index) => (
        <div key={index} role="row">
          {row.cells.map((cell) => {
            const { label, content, color, given, last, clash } = lookOf(cell);
            const twin = selected !== null && cells[cell] !== 0 && cells[cell] === cells[selected];
            return (
              <div
                key={cell}
                role="gridcell"
                aria-label={`${cellName(cell)}: ${label}`}
                aria-selected={cell === selected}
                tabIndex={cell === (selected ?? CENTER) ? 0 : -1}
                data-given={given || undefined}
                data-peer={peers.includes(cell) || undefined}
                data-twin={twin || undefined}
                data-last={last || undefined}
                data-clash={clash || undefined}
                style={{ color }}
                onFocus={() => onSelect(cell)}
                onPointerDown={() => onSelect(cell)}
              >
                {content}
              </div>
            );
          })}
        </div>
      ))}
    </div>
  );
}
