import { and, eq, sql, type SQL } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { matchSeats } from "@/db/schema";
import { modeOf } from "@/games/registry";
import { refused } from "@/server/base/errors";
import { topics } from "@/server/base/realtime/signals";
import type { Runtime } from "../../runtime";
import type { Player } from "../../users/player";
import { isHeld } from "../machine/timing";
import { loadMatch, requireSeats, type MatchRecord } from "../storage/record";

/** Whole numbers by key. They are no moves: nothing logs them, and the last write to a key wins. */
export type Notes = Record<string, number>;

/** The seat whose notes the player reads and writes. */
export function sheetOf(match: MatchRecord, player: Player): number {
  const [seat] = requireSeats(match, player);
  return modeOf(match.mode).sharedNotes ? 0 : seat;
}

function isSheet(id: string, seat: number): SQL | undefined {
  return and(eq(matchSeats.matchId, id), eq(matchSeats.seat, seat));
}

export async function readNotes(db: Db, id: string, sheet: number): Promise<Notes> {
  const [{ notes }] = await db.select({ notes: matchSeats.notes }).from(matchSeats).where(isSheet(id, sheet));
  return notes;
}

export async function getNotes({ db }: Runtime, player: Player, id: string): Promise<Notes> {
  return readNotes(db, id, sheetOf(await loadMatch(db, id), player));
}

/** Sets the keys given, and deletes those given as 0. Resolves to the whole sheet. */
export function writeNotes(
  runtime: Runtime,
  player: Player,
  { id, notes }: { id: string; notes: Notes },
): Promise<Notes> {
  const { db, hub, queues } = runtime;
  // In the order sent.
  return queues.run(`notes ${id}`, async () => {
    const match = await loadMatch(db, id);
    const seat = sheetOf(match, player);
    if (match.status === "finished") throw refused("match-over");
    if (isHeld(match)) throw refused("match-waiting");
    const patch = JSON.stringify(notes, (_, value: unknown) => (value === 0 ? null : value));
    const [sheet] = await db
      .update(matchSeats)
      .set({ notes: sql`jsonb_strip_nulls(${matchSeats.notes} || ${patch}::jsonb)` })
      .where(isSheet(id, seat))
      .returning({ notes: matchSeats.notes });
    hub.publish(topics.table(id), { kind: "notes", seat });
    return sheet.notes;
  });
}
