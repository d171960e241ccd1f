import { phrase, type Phrase } from "@/messages/phrase";
import { columnOf, rowOf, type Unit } from "./grid";

export const BOX_POSITIONS = [
  "topLeft",
  "topMiddle",
  "topRight",
  "middleLeft",
  "center",
  "middleRight",
  "bottomLeft",
  "bottomMiddle",
  "bottomRight",
] as const;

/** As players count them, from 1. */
export function coordinatesOf(cell: number): { row: number; column: number } {
  return { row: rowOf(cell) + 1, column: columnOf(cell) + 1 };
}

export function cellName(cell: number): Phrase {
  return phrase("sudoku.shared.names.cell", coordinatesOf(cell));
}

export function unitName({ kind, number }: Unit): Phrase {
  return kind === "box"
    ? phrase(`sudoku.shared.names.boxes.${BOX_POSITIONS[number - 1]}`)
    : phrase(`sudoku.shared.names.${kind}`, { number });
}
