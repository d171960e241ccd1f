import { useState } from "react";
import type { Cells } from "@/games/2048/board";
import type { RaceEvent } from "@/games/2048/race";
import type { SoloAction, SoloEvent } from "@/games/2048/solo";
import { catchUp, foresee, plainTiles, sameCells, type Tiles } from "./tiles";

/** The tiles to draw: the server's board, and one slide beyond it while an answer is awaited. */
export function useTiles(cells: Cells, events: (SoloEvent | RaceEvent)[], pending: SoloAction[] = []): Tiles {
  const [known, setKnown] = useState(() => plainTiles(cells));
  const moves = events.filter((event) => event.type === "slid");
  const confirmed = sameCells(known.cells, cells) ? known : catchUp(known, moves, cells);
  if (confirmed !== known) setKnown(confirmed);
  return foresee(
    confirmed,
    pending.map((action) => (action.type === "slide" ? action.direction : action.type)),
  );
}
