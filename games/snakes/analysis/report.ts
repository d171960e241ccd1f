import { accept, type Result } from "../../contract";
import { jumpsOf, type Board } from "../board";
import { checkBoard, MOST_ROLLS } from "../faults";
import { DEFAULT_RULES, type Overshoot } from "../house";
import { lengthOf, type Length } from "./analyze";
import { survivalIn } from "./lengths";
import { raceChances, type Survival } from "./survival";

/** A board's exact figures for one die, as the command prints them. */
export interface Report extends Length {
  name: string;
  size: number;
  jumps: Record<number, number>;
  overshoot: Overshoot;
  /** By the number of players. */
  firstPlayerWins: Record<number, number>;
}

const TABLES = [2, 3, 4];

const rounded = (value: number): number => Number(value.toFixed(6));

export function reportOf(name: string, board: Board, overshoot: Overshoot): Result<Report> {
  const checked = checkBoard(board, { ...DEFAULT_RULES, overshoot }, MOST_ROLLS.analysis);
  if (!checked.ok) return checked;
  const { chain, visits } = checked.value;
  // Under these rules every roll is a turn.
  const survival = survivalIn("rolls", chain)(0);
  const length = lengthOf(chain, visits, survival);
  const firstWins = (players: number): number => rounded(raceChances(Array<Survival>(players).fill(survival))[0]);
  return accept({
    name,
    size: board.size,
    jumps: Object.fromEntries(jumpsOf(board)),
    overshoot,
    ...length,
    expectedRolls: rounded(length.expectedRolls),
    firstPlayerWins: Object.fromEntries(TABLES.map((players) => [players, firstWins(players)])),
  });
}
