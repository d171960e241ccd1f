import { and, eq, sql, type SQL } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { matchSeats } from "@/db/schema";
import { modeOf } from "@/games/registry";
import { refused } from "@/server/base/errors";
import { topics } from "@/server/base/realtime/signals";
import type { Player } from "../../users/player";
import { requireSeats, type MatchRecord } from "../machine/record";
import { isHeld } from "../machine/timing";
import type { MatchRuntime } from "../runtime";
import { loadMatch } from "../storage/load";

/** Whole numbers by key. They are no moves: nothing logs them, and the last write to a key wins. */
export type Notes = Record<string, number>;

/** The seat whose notes the player reads and writes. */
export function notesSeatOf(match: MatchRecord, player: Player): number {
  const [seat] = requireSeats(match, player);
  return modeOf(match.mode).sharedNotes ? 0 : seat;
}

function isSeat(id: string, seat: number): SQL | undefined {
  return and(eq(matchSeats.matchId, id), eq(matchSeats.seat, seat));
}

export async function readNotes(db: Db, id: string, seat: number): Promise<Notes> {
  const [{ notes }] = await db.select({ notes: matchSeats.notes }).from(matchSeats).where(isSeat(id, seat));
  return notes;
}

export async function getNotes({ db }: MatchRuntime, player: Player, id: string): Promise<Notes> {
  return readNotes(db, id, notesSeatOf(await loadMatch(db, id), player));
}

/** Sets the keys given, and deletes those given as 0. Resolves to all the notes. */
export function writeNotes(
  runtime: MatchRuntime,
  player: Player,
  { id, notes }: { id: string; notes: Notes },
): Promise<Notes> {
  const { db, hub, queues } = runtime;
  // In the order sent.
  return queues.run(`notes ${id}`, async () => {
    const match = await loadMatch(db, id);
    const seat = notesSeatOf(match, player);
    if (match.status === "finished") throw refused("match-over");
    if (isHeld(match)) throw refused("match-waiting");
    const patch = JSON.stringify(notes, (_, value: unknown) => (value === 0 ? null : value));
    const [written] = await db
      .update(matchSeats)
      .set({ notes: sql`jsonb_strip_nulls(${matchSeats.notes} || ${patch}::jsonb)` })
      .where(isSeat(id, seat))
      .returning({ notes: matchSeats.notes });
    hub.publish(topics.table(id), { kind: "notes", seat });
    return written.notes;
  });
}
