import { solo2048 } from "./2048/solo";
import type { Mode, RankingBoard } from "./contract";
import { snakes } from "./snakes/mode";
import { sudokuTurns } from "./sudoku/turns/mode";

export const MODES: readonly Mode[] = [sudokuTurns, solo2048, snakes];

export function findMode(id: string): Mode | undefined {
  return MODES.find((mode) => mode.id === id);
}

/** For ids that were checked when they were stored. */
export function modeOf(id: string): Mode {
  const mode = findMode(id);
  if (!mode) throw new Error(`The mode "${id}" is not registered.`);
  return mode;
}

export function findBoard(id: string): RankingBoard | undefined {
  return MODES.flatMap((mode) => mode.boards).find((board) => board.id === id);
}
