import { columnOf, rowOf, type Unit } from "./grid";

export function cellName(cell: number): string {
  return `row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;
}

const BOX_NAMES = [
  "top left",
  "top middle",
  "top right",
  "middle left",
  "center",
  "middle right",
  "bottom left",
  "bottom middle",
  "bottom right",
];

export function unitName({ kind, number }: Unit): string {
  return kind === "box" ? `the ${BOX_NAMES[number - 1]} box` : `${kind} ${number}`;
}

export function aDigit(digit: number): string {
  return `${digit === 8 ? "an" : "a"} ${digit}`;
}

export function inWords(items: readonly (string | number)[], joiner: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

export function capitalized(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}
