import { placeOf } from "@/games/2048/position";
import type { RaceEvent } from "@/games/2048/race";
import type { SoloEvent } from "@/games/2048/solo";
import { formatNumber } from "../../_lib/format";

/** Smaller tiles come too thick and fast to be news. */
const NEWSWORTHY_TILE = 32;

/** A move on the viewer's own board, for those who cannot see it and for replays. */
export function tellMove(event: SoloEvent, { cells, score }: { cells: number[]; score: number }): string {
  const total = `Score ${formatNumber(score)}.`;
  if (event.type === "undone") return `A move was taken back. ${total}`;
  const gain = event.gained > 0 ? ` for ${formatNumber(event.gained)} points` : "";
  return `Slid ${event.direction}${gain}. New ${event.value} in ${placeOf(event.cell, Math.sqrt(cells.length))}. ${total}`;
}

export function narrateRace(event: RaceEvent, names: string[]): string[] {
  if (event.type === "stuck") return [`${names[event.seat]} has no move left`];
  return event.type === "made" && event.tile >= NEWSWORTHY_TILE ? [`${names[event.seat]} made ${event.tile}`] : [];
}

export function reviewPath(match: string, seat = 0): string {
  return `/games/2048/review?match=${match}&seat=${seat}`;
}
