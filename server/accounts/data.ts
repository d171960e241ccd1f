import { and, eq, getTableColumns, gt, ne } from "drizzle-orm";
import { chatMessages, dailyTries, identities, matchSeats, ratings, reports, results, saves, users } from "@/db/schema";
import { listDesigns } from "../designs/read";
import { readNotes, sheetOf } from "../matches/notes";
import { loadMatches, seatsOf } from "../matches/record";
import { snapshot } from "../matches/snapshot";
import { listBlocked } from "../moderation/blocks";
import { exportOf, isRevealed } from "../replays/export";
import { readLog } from "../replays/log";
import type { Runtime } from "../runtime";
import { loadUser } from "./find";
import type { SignedIn } from "./player";
import { listSignIns } from "./sign-ins";

const MATCHES_PER_PAGE = 10;

/** All that the site holds about a player, but for their matches and the hashes of their secrets. */
export async function accountData(runtime: Runtime, player: SignedIn): Promise<Record<string, unknown>> {
  const { db, limits } = runtime;
  await limits.spend("export", player.id);
  const { name, kind, admin, muted, createdAt } = await loadUser(db, player.id);
  const own = (table: typeof identities | typeof ratings | typeof dailyTries | typeof saves): Promise<unknown[]> =>
    db.select().from(table).where(eq(table.userId, player.id));
  // What an admin has yet to look at is the admins' business.
  const { suspect: _, ...resultColumns } = getTableColumns(results);
  return {
    format: "parlor-account",
    version: 1,
    account: { name, kind, admin, muted, createdAt },
    identities: await own(identities),
    signIns: await listSignIns(runtime, player),
    blocked: await listBlocked(runtime, player),
    reports: await db
      .select({ about: users.name, reason: reports.reason, createdAt: reports.createdAt })
      .from(reports)
      .innerJoin(users, eq(users.id, reports.userId))
      .where(eq(reports.reporterId, player.id)),
    ratings: await own(ratings),
    dailies: await own(dailyTries),
    saves: await own(saves),
    designs: await listDesigns(runtime, player),
    results: await db.select(resultColumns).from(results).where(eq(results.userId, player.id)).orderBy(results.id),
    messages: await db
      .select()
      .from(chatMessages)
      .where(and(eq(chatMessages.userId, player.id), ne(chatMessages.text, "")))
      .orderBy(chatMessages.sentAt),
  };
}

/** The player's matches, a few at a time. One whose seed is still secret has only their own inputs in place of its export. */
export async function accountMatches(
  runtime: Runtime,
  player: SignedIn,
  cursor: string | null | undefined,
): Promise<{ matches: unknown[]; nextCursor: string | null }> {
  const { db } = runtime;
  const rows = await db
    .selectDistinct({ id: matchSeats.matchId })
    .from(matchSeats)
    .where(and(eq(matchSeats.userId, player.id), cursor ? gt(matchSeats.matchId, cursor) : undefined))
    .orderBy(matchSeats.matchId)
    .limit(MATCHES_PER_PAGE);
  const ids = rows.map(({ id }) => id);
  const matches: unknown[] = [];
  for (const match of await loadMatches(db, ids)) {
    const seats = seatsOf(match, player);
    const record = (await isRevealed(db, match))
      ? { export: await exportOf(db, match) }
      : {
          inputs: (await readLog(db, match)).rest.flatMap(({ at, input }) =>
            "seat" in input && seats.includes(input.seat) ? [{ at, ...input }] : [],
          ),
        };
    matches.push({
      ...(await snapshot(runtime, match, player)),
      notes: await readNotes(db, match.id, sheetOf(match, player)),
      ...record,
    });
  }
  return { matches, nextCursor: ids.length === MATCHES_PER_PAGE ? ids[ids.length - 1] : null };
}
