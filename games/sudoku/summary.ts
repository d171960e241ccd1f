import { phrase, type Phrase } from "@/messages/phrase";
import type { UnrankedReason } from "../contract";
import type { PuzzleOptions } from "./deal";
import { levelTitle } from "./levels";

export function describePuzzle({ level, puzzle }: PuzzleOptions): Phrase {
  return puzzle ? phrase("sudoku.about.summary.imported", { level: levelTitle(level) }) : levelTitle(level);
}

export function unrankedPuzzle({ puzzle }: PuzzleOptions): UnrankedReason | null {
  return puzzle ? "imported" : null;
}
