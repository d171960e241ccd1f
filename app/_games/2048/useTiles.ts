import { useState } from "react";
import type { SoloAction, SoloEvent, SoloView } from "@/games/2048/solo";
import type { Session } from "../../_lib/useMatch";
import { catchUp, foresee, plainTiles, type Tiles } from "./tiles";

/** The tiles to draw: the server's board, and one slide beyond it while an answer is awaited. */
export function useTiles({ view, entries, pending }: Session<SoloView, SoloAction, SoloEvent>): Tiles {
  const [known, setKnown] = useState(() => plainTiles(view.cells, view.moves));
  const confirmed =
    known.moves === view.moves
      ? known
      : catchUp(
          known,
          entries.flatMap(({ events }) => events.filter((event) => event.type === "slid")),
          view,
        );
  if (confirmed !== known) setKnown(confirmed);
  return foresee(
    confirmed,
    pending.flatMap((action) => (action.type === "slide" ? [action.direction] : [])),
  );
}
