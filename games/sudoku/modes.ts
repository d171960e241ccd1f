import type { Mode } from "../contract";
import { sudokuTurns } from "./turns/mode";

export const sudokuModes: Mode[] = [sudokuTurns];
