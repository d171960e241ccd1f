import { jumpsFrom, jumpsOf, type Board, type Jump, type Square } from "./board";
import type { Rules } from "./house";

/** What one roll does to one token. Play and analysis both take it from here. */

export const DIE_FACES = 6;

/** A board under its rules. */
export interface Course {
  size: number;
  leads: Map<Square, Square>;
  rules: Rules;
}

export interface Move {
  /** Why the token did not move. */
  held?: "entry" | "overshoot" | "third-six";
  bounced?: true;
  /** Where the roll leads, before any snake or ladder. */
  landing: Square;
  /** The snakes and ladders taken from there, in order. */
  jumps: Jump[];
  to: Square;
  again: boolean;
  /** The sixes in a row that the next roll follows. Counted only where three lose the turn. */
  sixes: number;
}

/** A replay asks for the same board's course at every roll. */
const knownLeads = new WeakMap<Board, Course["leads"]>();

export function courseOf(board: Board, rules: Rules): Course {
  const leads = knownLeads.get(board) ?? new Map(jumpsOf(board));
  knownLeads.set(board, leads);
  return { size: board.size, leads, rules };
}

export function diceCount({ size, rules }: Pick<Course, "size" | "rules">, from: Square): 1 | 2 {
  return rules.twoDice && size - from > DIE_FACES ? 2 : 1;
}

export function totalOf(dice: number[]): number {
  return dice.reduce((sum, face) => sum + face);
}

function countsAsSix(dice: number[]): boolean {
  return dice.length === 2 ? dice[0] === dice[1] : dice[0] === 6;
}

function heldBy({ size, rules }: Course, from: Square, sixes: number, dice: number[]): Move["held"] {
  const six = countsAsSix(dice);
  if (rules.threeSixes && six && sixes === 2) return "third-six";
  if (rules.entryRoll && from === 0 && !six && !dice.includes(1) && !dice.includes(6)) return "entry";
  return rules.overshoot === "stay" && from + totalOf(dice) > size ? "overshoot" : undefined;
}

function landingOf({ size, rules }: Course, reach: number): Square {
  if (reach <= size) return reach;
  return rules.overshoot === "bounce" ? Math.max(1, 2 * size - reach) : size;
}

export function move(course: Course, from: Square, sixes: number, dice: number[]): Move {
  const { size, leads, rules } = course;
  const held = heldBy(course, from, sixes, dice);
  const landing = held ? from : landingOf(course, from + totalOf(dice));
  const jumps = jumpsFrom(leads, landing);
  const to = jumps.at(-1)?.[1] ?? landing;
  const again = rules.sixAgain && countsAsSix(dice) && held !== "third-six" && to !== size;
  const made = { landing, jumps, to, again, sixes: again && rules.threeSixes ? sixes + 1 : 0 };
  if (held) return { held, ...made };
  return rules.overshoot === "bounce" && from + totalOf(dice) > size ? { bounced: true, ...made } : made;
}

/** Whether a token that ends its move on this square sends back a rival who stands there. */
export function sendsBack({ size, rules }: Course, square: Square): boolean {
  return rules.sendBack && square > 0 && square < size;
}
