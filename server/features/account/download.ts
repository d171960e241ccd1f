import { and, eq, getTableColumns, gt, ne, sql, type SQL } from "drizzle-orm";
import type { Db } from "@/db/connect";
import {
  chatMessages,
  dailyTries,
  identities,
  matches,
  matchSeats,
  ratings,
  reports,
  results,
  saves,
  users,
} from "@/db/schema";
import { LongLists, mapPages, pagesOf, ROWS_PER_PAGE, type LongList, type Pages } from "@/server/base/long-lists";
import { readNotes, sheetOf } from "@/server/core/matches/commands/notes";
import { snapshot } from "@/server/core/matches/queries/snapshot";
import { loadMatches, seatsOf } from "@/server/core/matches/storage/record";
import type { Runtime } from "@/server/core/runtime";
import { listBlocked } from "@/server/core/users/blocks";
import { loadUser } from "@/server/core/users/find";
import type { SignedIn } from "@/server/core/users/player";
import { listSignIns } from "@/server/core/users/sign-ins";
import { listDesigns } from "../designs/read";
import { exportOf, isRevealed } from "../replays/export";
import { logPages } from "../replays/log";

type Message = typeof chatMessages.$inferSelect;

const MATCHES_PER_PAGE = 10;

/** A page ends early with the match that brings its logs to so many rows. */
const LOG_ROWS_PER_PAGE = 50_000;

function resultPages(db: Db, player: SignedIn): Pages<{ id: number }> {
  // What an admin has yet to look at is the admins' business.
  const { suspect: _, ...columns } = getTableColumns(results);
  return pagesOf<{ id: number }>((last) =>
    db
      .select(columns)
      .from(results)
      .where(and(eq(results.userId, player.id), gt(results.id, last?.id ?? 0)))
      .orderBy(results.id)
      .limit(ROWS_PER_PAGE),
  );
}

function messagePages(db: Db, player: SignedIn): Pages<unknown> {
  const { userId, text, sentAt, room, number } = chatMessages;
  // A `Date` has lost the microseconds, so the last row's time is looked up.
  const after = (last: Message): SQL =>
    sql`(${sentAt}, ${room}, ${number}) > ((select sent_at from ${chatMessages} where room = ${last.room} and number = ${last.number}), ${last.room}, ${last.number})`;
  return pagesOf<Message>((last) =>
    db
      .select()
      .from(chatMessages)
      .where(and(eq(userId, player.id), ne(text, ""), last && after(last)))
      .orderBy(sentAt, room, number)
      .limit(ROWS_PER_PAGE),
  );
}

/** All that the site holds about a player, but for their matches and the hashes of their secrets. */
export async function accountData(
  runtime: Runtime,
  player: SignedIn,
  longList: LongList,
): Promise<Record<string, unknown>> {
  const { db, limits } = runtime;
  await limits.spend("export", player.id);
  const { name, kind, admin, muted, createdAt } = await loadUser(db, player.id);
  const own = (table: typeof identities | typeof ratings | typeof dailyTries | typeof saves): Promise<unknown[]> =>
    db.select().from(table).where(eq(table.userId, player.id));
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
    results: await longList(resultPages(db, player)),
    messages: await longList(messagePages(db, player)),
  };
}

/** The player's matches, a few at a time. One whose seed is still secret has only their own inputs in place of its export. */
export async function accountMatches(
  runtime: Runtime,
  player: SignedIn,
  cursor: string | null | undefined,
  longList: LongList,
): Promise<{ matches: unknown[]; nextCursor: string | null }> {
  const { db } = runtime;
  const rows = await db
    .selectDistinct({ id: matchSeats.matchId, version: matches.version })
    .from(matchSeats)
    .innerJoin(matches, eq(matches.id, matchSeats.matchId))
    .where(and(eq(matchSeats.userId, player.id), cursor ? gt(matchSeats.matchId, cursor) : undefined))
    .orderBy(matchSeats.matchId)
    .limit(MATCHES_PER_PAGE);
  let logRows = 0;
  const ids = rows.filter(({ version }) => (logRows += version) - version < LOG_ROWS_PER_PAGE).map(({ id }) => id);
  const page: unknown[] = [];
  for (const match of await loadMatches(db, ids)) {
    const seats = seatsOf(match, player);
    const inputs = mapPages(logPages(db, match), (logged) =>
      logged.flatMap(({ at, input }) => ("seat" in input && seats.includes(input.seat) ? [{ at, ...input }] : [])),
    );
    page.push({
      ...(await snapshot(runtime, match, player)),
      notes: await readNotes(db, match.id, sheetOf(match, player)),
      ...((await isRevealed(db, match))
        ? { export: await exportOf(db, match, longList) }
        : { inputs: await longList(inputs) }),
    });
  }
  const more = rows.length === MATCHES_PER_PAGE || ids.length < rows.length;
  return { matches: page, nextCursor: more ? ids[ids.length - 1] : null };
}

/** The player's data and all their matches as one JSON document, in pieces. */
export async function accountFile(runtime: Runtime, player: SignedIn): Promise<AsyncIterable<string>> {
  const lists = new LongLists();
  const longList = lists.addFor(runtime, player.id);
  const data = await accountData(runtime, player, longList);
  async function* pieces(): AsyncGenerator<string> {
    yield* lists.fill(`${JSON.stringify(data).slice(0, -1)},"matches":[`);
    let separator = "";
    for (let cursor: string | null | undefined; cursor !== null;) {
      const page = await runtime.shares.run("piece", player.id, () =>
        accountMatches(runtime, player, cursor, longList),
      );
      for (const match of page.matches) {
        yield* lists.fill(`${separator}\n${JSON.stringify(match)}`);
        separator = ",";
      }
      cursor = page.nextCursor;
    }
    yield "]}\n";
  }
  return pieces();
}
