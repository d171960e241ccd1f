import type { CSSProperties } from "react";

const DARK = "#3a2a1a";
const LIGHT = "#fffcf5";

/** For 2, 4, 8 and so on. Tiles are painted pieces, so they keep their colors in the dark. */
const PAINTS = [
  ["#faf2e1", DARK],
  ["#f4e0b5", DARK],
  ["#f3bd79", DARK],
  ["#ee9c58", DARK],
  ["#cd5a2e", LIGHT],
  ["#ad3323", LIGHT],
  ["#f0cb4f", DARK],
  ["#b4c062", DARK],
  ["#4a8552", LIGHT],
  ["#24727c", LIGHT],
  ["#33509a", LIGHT],
  ["#6b3d94", LIGHT],
  ["#8f2a60", LIGHT],
  ["#17120d", "#f0cb4f"],
];

export function paintOf(value: number): CSSProperties {
  const [background, color] = PAINTS[Math.min(Math.round(Math.log2(value)), PAINTS.length) - 1];
  return { background, color };
}
