import { useState } from "react";
import { columnOf, rowOf } from "@/games/sudoku/grid";

export const CENTER = 40;

export interface Selection {
  /** The last is the cursor. */
  cells: readonly number[];
  cursor: number | null;
  set: (cells: readonly number[]) => void;
  extend: (cell: number) => void;
  toggle: (cell: number) => void;
  /** Off one edge is on to the other. */
  move: (rows: number, columns: number, extend: boolean) => void;
}

export function useSelection(): Selection {
  const [cells, set] = useState<readonly number[]>([]);
  const cursor = cells.at(-1) ?? null;
  const extend = (cell: number): void => set((before) => [...before.filter((other) => other !== cell), cell]);
  return {
    cells,
    cursor,
    set,
    extend,
    toggle: (cell) => (cells.includes(cell) ? set(cells.filter((other) => other !== cell)) : extend(cell)),
    move(rows, columns, extending) {
      const cell =
        cursor === null ? CENTER : ((rowOf(cursor) + rows + 9) % 9) * 9 + ((columnOf(cursor) + columns + 9) % 9);
      if (extending) extend(cell);
      else set([cell]);
    },
  };
}
