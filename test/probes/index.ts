import { probes2048 } from "./2048";
import { snakesProbes } from "./snakes";
import { sudokuProbes } from "./sudoku";

export const PROBES = { ...sudokuProbes, ...probes2048, ...snakesProbes };
