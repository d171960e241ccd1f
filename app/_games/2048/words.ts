import { placeOf } from "@/games/2048/position";
import type { RaceEvent } from "@/games/2048/race";
import type { SoloEvent } from "@/games/2048/solo";
import { phrase, type Phrase } from "@/messages/phrase";

/** Smaller tiles are made too often to be worth a line in the log. */
const SMALLEST_LOGGED_TILE = 32;

/** Sentences on the last move, if any, and the score, for those who cannot see the board and for replays. */
export function describeMove(
  event: SoloEvent | undefined,
  { cells, score }: { cells: number[]; score: number },
): Phrase[] {
  const total = phrase("2048.play.move.score", { score });
  if (!event) return [total];
  if (event.type === "undone") return [phrase("2048.play.move.undone"), total];
  const { direction, gained, value, cell } = event;
  return [
    gained > 0
      ? phrase("2048.play.move.slidAndScored", { direction, points: gained })
      : phrase("2048.play.move.slid", { direction }),
    phrase("2048.play.move.newTile", { tile: value, place: placeOf(cell, Math.sqrt(cells.length)) }),
    total,
  ];
}

export function narrateRace(event: RaceEvent, names: string[]): Phrase[] {
  const name = names[event.seat];
  if (event.type === "stuck") return [phrase("2048.play.race.stuck", { name })];
  if (event.type !== "made" || event.tile < SMALLEST_LOGGED_TILE) return [];
  return [phrase("2048.play.race.made", { name, tile: event.tile })];
}
