import { useEffect } from "react";
import type { SessionOf } from "../../_lib/useMatch";
import type { CellDisplay } from "./board/Board";
import { withCursor } from "./board/display";

type CursorSession = Pick<SessionOf, "match" | "seat" | "myTurn" | "cursors" | "point">;

/** Shows the others where the player is, whenever the player may move. */
export function useSharedCursor({ match, seat, myTurn, point }: CursorSession, cursor: number | null): void {
  // Sent again for a player who has just come back, since cursors are not stored.
  const seatStates = match.seats.map(({ state }) => state).join();
  useEffect(() => {
    if (myTurn) point(cursor);
  }, [myTurn, seat, cursor, point, seatStates]);
}

export function withCursors({ match, seat, cursors }: CursorSession, cell: number, display: CellDisplay): CellDisplay {
  return match.activeSeats
    .filter((other) => other !== seat && cursors[other] === cell && match.seats[other].state !== "disconnected")
    .reduce((marked, other) => withCursor(marked, other, match.seats[other].name), display);
}
