import { phrase, type Phrase } from "@/messages/phrase";

export const LEVELS = ["easy", "medium", "hard", "diabolical"] as const;

export type Level = (typeof LEVELS)[number];

export function levelTitle(level: Level): Phrase {
  return phrase(`sudoku.about.levels.${level}`);
}
