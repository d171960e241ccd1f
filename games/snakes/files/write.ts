import type { Board } from "../board";
import type { Overshoot } from "../house";

export function writeJson(name: string, { size, snakes, ladders }: Board, overshoot: Overshoot): string {
  return `${JSON.stringify({ name, size, snakes, ladders, overshoot })}\n`;
}

/** Without the name: a cell that holds only fixed words and numbers cannot be taken for a formula. */
export function writeCsv({ size, snakes, ladders }: Board): string {
  const rows = [
    ["type", "from", "to"],
    ["size", size, ""],
    ...snakes.map((jump) => ["snake", ...jump]),
    ...ladders.map((jump) => ["ladder", ...jump]),
  ];
  return rows.map((row) => `${row.join(",")}\r\n`).join("");
}
