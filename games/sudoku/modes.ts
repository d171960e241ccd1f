import type { Mode } from "../contract";
import { sudokuCoop } from "./coop/mode";
import { sudokuRace } from "./race/mode";
import { sudokuSolo } from "./solo/mode";
import { sudokuTurns } from "./turns/mode";

export const sudokuModes: Mode[] = [sudokuTurns, sudokuRace, sudokuCoop, sudokuSolo];
