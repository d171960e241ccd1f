import { columnOf, rowOf } from "@/games/sudoku/grid";
import type { TurnsEvent } from "@/games/sudoku/turns/rules";
import { formatSigned, listed } from "../../_lib/format";

export function cellName(cell: number): string {
  return `row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;
}

export function narrateTurns(event: TurnsEvent, names: string[]): string[] {
  if (event.type === "filled")
    return [`Nobody found a digit, so ${event.digit} was filled in at ${cellName(event.cell)}`];
  const name = names[event.seat];
  switch (event.type) {
    case "placed": {
      const completing =
        event.completed.length > 0 ? `, completing ${listed(event.completed.map((unit) => `a ${unit}`))}` : "";
      return [`${name} placed ${event.digit} (${formatSigned(event.points)}) at ${cellName(event.cell)}${completing}`];
    }
    case "wrong":
      return [`${name} tried a wrong ${event.digit} (${formatSigned(event.points)}) at ${cellName(event.cell)}`];
    case "passed":
      return [`${name} passed (${formatSigned(event.points)})`];
    case "timed-out":
      return [`${name} ran out of time (${formatSigned(event.points)})`];
    case "forfeited":
      return [`${name} forfeits after three timeouts`];
    case "last-cell":
      return [`The last cell is offered to ${name}`];
    case "won":
      return [`${name} wins!`];
  }
}
