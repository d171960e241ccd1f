import type { BotTurn, GameTime } from "../../contract";
import { pick } from "../../random";
import type { PlaceAction } from "../actions";
import { guess, think, thinkingMs, withSlip, type Sight } from "./thought";

/** Takes one of the easiest digits that it sees, and guesses when it sees none. */
export function raceBot(
  { cells, tried, racers }: Sight & { racers: { lockedUntil: GameTime }[] },
  { seat, level, now, random }: BotTurn,
): { action: PlaceAction; afterMs: number } {
  const { moves, board } = think(cells, tried, level);
  const easiest = moves.filter(({ rating }) => rating === moves[0].rating);
  const move = easiest.length > 0 ? withSlip(pick(easiest, random), board, level, random) : guess(board, random);
  return {
    action: { type: "place", ...move },
    afterMs: Math.max(0, racers[seat].lockedUntil - now) + thinkingMs(level, random, easiest.at(0)?.rating),
  };
}
