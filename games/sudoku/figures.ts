import { phrase } from "@/messages/phrase";
import type { Placing } from "../contract";

/** A seat's digits so far. */
export interface Tally {
  right: number;
  wrong: number;
}

/** The best solvers take more than half a second a digit, on the easiest puzzles. */
const FASTEST_MS_PER_DIGIT = 400;

/** So few cells can be typed from memory of one glance. */
const FEWEST_TO_JUDGE = 20;

/** For the profile. The pace counts only a puzzle that the player `solved` without a partner. */
export function figuresOf({ right, wrong }: Tally, solved?: { digits: number; ms: number }): Record<string, number> {
  const accuracy = { digits: right, mistakes: wrong };
  return solved ? { ...accuracy, solved: 1, pacedDigits: solved.digits, pacedMs: solved.ms } : accuracy;
}

export function suspicion({ digits, ms }: { digits: number; ms: number }): Pick<Placing, "suspect"> {
  const tooFast = digits >= FEWEST_TO_JUDGE && ms < digits * FASTEST_MS_PER_DIGIT;
  return tooFast ? { suspect: phrase("suspect.digits", { digits, seconds: Number((ms / 1000).toFixed(1)) }) } : {};
}
