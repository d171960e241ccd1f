/** Each mode's facts and rules. The server's event loop runs them, so this reaches no engine. */
import { modes2048 } from "./2048/modes";
import type { Mode } from "./contract";
import { snakesModes } from "./snakes/mode";
import { sudokuModes } from "./sudoku/modes";

export const MODES: readonly Mode[] = [...sudokuModes, ...modes2048, ...snakesModes];

export function findMode(id: string): Mode | undefined {
  return MODES.find((mode) => mode.id === id);
}

/** For ids that were checked when they were stored. */
export function modeOf(id: string): Mode {
  const mode = findMode(id);
  if (!mode) throw new Error(`The mode "${id}" is not registered.`);
  return mode;
}
