import { useEffect } from "react";
import type { Session } from "../../_lib/useMatch";
import type { Look } from "./board/Board";
import { withCursor } from "./board/looks";

type Pointing = Pick<Session, "match" | "seat" | "myTurn" | "cursors" | "point">;

/** Shows the others where the player is, whenever the player may move. */
export function usePointing({ match, seat, myTurn, point }: Pointing, cursor: number | null): void {
  // Sent again for a player who has just come back, since cursors are not stored.
  const company = match.seats.map(({ state }) => state).join();
  useEffect(() => {
    if (myTurn) point(cursor);
  }, [myTurn, seat, cursor, point, company]);
}

export function withCursors({ match, seat, cursors }: Pointing, cell: number, look: Look): Look {
  return match.activeSeats
    .filter((other) => other !== seat && cursors[other] === cell && match.seats[other].state !== "disconnected")
    .reduce((marked, other) => withCursor(marked, other, match.seats[other].name), look);
}
