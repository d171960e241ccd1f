import type { Refusal } from "../contract";
import { unitsOf, type Grid } from "./grid";

/** Why a digit may not stand in a cell, with every cell that it repeats; null if it repeats none. */
export function clash(cells: Grid, cell: number, digit: number): Refusal | null {
  const units = unitsOf(cell)
    .map(({ kind, cells: unit }) => ({ kind, twins: unit.filter((other) => other !== cell && cells[other] === digit) }))
    .filter(({ twins }) => twins.length > 0);
  if (units.length === 0) return null;
  const where = new Intl.ListFormat("en-GB").format(units.map(({ kind }) => kind));
  return {
    code: `duplicate-in-${units[0].kind}`,
    message: `There is already ${digit === 8 ? "an" : "a"} ${digit} in that ${where}.`,
    cells: [...new Set(units.flatMap(({ twins }) => twins))],
  };
}
