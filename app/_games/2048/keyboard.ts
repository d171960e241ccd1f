import { LETTERS, type Command } from "./input";

/** The keys that the pages name, by their place. The first four move. */
export const NAMED_KEYS = ["KeyW", "KeyA", "KeyS", "KeyD", "KeyQ", "KeyR"];

/** A layout is what is printed on those keys, in that order. */
export const QWERTY = "WASDQR";

/** QWERTY, AZERTY, Dvorak, Colemak and Russian. */
const COMMON_LAYOUTS = [QWERTY, "ZQSDAR", ",AOE'P", "WARSQP", "ЦФЫВЙК"];

/** The layout, given what one key has typed. One key is enough to tell most of the common ones. */
export function learn(layout: string, { code, key }: Pick<KeyboardEvent, "code" | "key">): string {
  const index = NAMED_KEYS.indexOf(code);
  const label = key.toUpperCase();
  if (index === -1 || label.length !== 1 || layout[index] === label) return layout;
  const common = COMMON_LAYOUTS.find((known) => known[index] === label);
  return (COMMON_LAYOUTS.includes(layout) && common) || [...layout].with(index, label).join("");
}

/** A command's own letter, unless that key moves on this layout. */
export function labelOf(layout: string, command: Command): string {
  const letter = LETTERS[command];
  return (layout.slice(0, 4).includes(letter) && layout[NAMED_KEYS.indexOf(`Key${letter}`)]) || letter;
}
