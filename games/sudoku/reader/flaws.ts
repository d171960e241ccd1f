import { attempt, type Budget } from "../../budget";
import { boardOf, digitsIn } from "../engine/board";
import { solve } from "../engine/solve";
import { emptyCells, UNITS, type Grid } from "../grid";
import { capitalized, cellName, unitName } from "../names";

/** Why a grid cannot be played, with the cells to look at. */
export interface Flaw {
  message: string;
  cells: number[];
}

export function clashingGivens(grid: Grid): Flaw | null {
  for (const unit of UNITS) {
    const seen: number[] = [];
    for (const cell of unit.cells) {
      const digit = grid[cell];
      if (digit !== 0 && digit in seen) {
        const message = `The givens clash: ${unitName(unit)} has two ${digit}s, at ${cellName(seen[digit])} and at ${cellName(cell)}.`;
        return { message, cells: [seen[digit], cell] };
      }
      seen[digit] = cell;
    }
  }
  return null;
}

function unsolvable(grid: Grid): Flaw {
  const board = boardOf(grid);
  const cells = emptyCells(grid).filter((cell) => board[cell] === 0);
  const cause =
    cells.length > 0 ? `no digit fits ${cellName(cells[0])}` : "its givens repeat nothing, but cannot all be right";
  return { message: `This puzzle has no solution: ${cause}.`, cells: cells.slice(0, 1) };
}

function ambiguous(grid: Grid, budget?: Budget): Flaw {
  const board = boardOf(grid);
  for (const cell of emptyCells(grid)) {
    const [one, other] = digitsIn(board[cell]).filter((digit) => solve(grid.with(cell, digit), budget).solutions > 0);
    if (!other) continue;
    const example = `${capitalized(cellName(cell))} can be ${one} or ${other}`;
    return { message: `This puzzle has several solutions. ${example}, so a given may be missing.`, cells: [cell] };
  }
  throw new Error("Two solutions must differ in some cell.");
}

const SEVERAL: Flaw = { message: "This puzzle has several solutions, so a given may be missing.", cells: [] };

const UNDECIDED: Flaw = {
  message: "It takes too long to tell whether this puzzle has exactly one solution. A given may be missing or wrong.",
  cells: [],
};

export function flawOf(grid: Grid, budget?: Budget): Flaw | null {
  const solutions = attempt(() => solve(grid, budget).solutions);
  if (solutions === null) return UNDECIDED;
  if (solutions === 0) return clashingGivens(grid) ?? unsolvable(grid);
  if (solutions === 2) return attempt(() => ambiguous(grid, budget)) ?? SEVERAL;
  return grid.includes(0) ? null : { message: "This grid is already solved: it has no empty cell.", cells: [] };
}
