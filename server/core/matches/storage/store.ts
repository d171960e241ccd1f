import { and, eq, getTableColumns, sql, type Column, type SQL } from "drizzle-orm";
import { perDatabase, type Db } from "@/db/connect";
import { matches, matchLog } from "@/db/schema";
import type { Change } from "../machine/draft";

/** The columns of a match that a change may touch. */
const CHANGING = [
  "state",
  "version",
  "revision",
  "status",
  "unranked",
  "lastSeqs",
  "absent",
  "awaited",
  "agreed",
  "plans",
  "clockMs",
  "runningSince",
  "lastPausedAt",
  "wakeAt",
  "outcome",
] as const;

const SENT = ["id", ...CHANGING] as const;

/** A JSON array of objects as a table of that name. */
function rowsOf(name: string, columns: [key: string, column: Column][]): SQL {
  const shape = columns.map(([key, column]) => `"${key}" ${column.getSQLType()}`).join(", ");
  return sql`json_to_recordset(${sql.placeholder(name)}::json) as ${sql.identifier(name)}(${sql.raw(shape)})`;
}

const statement = perDatabase((db) => {
  const given = rowsOf(
    "given",
    SENT.map((key) => [key, matches[key]]),
  );
  // Rows are locked in the order given, which is that of their ids, so that two processes cannot deadlock.
  const won = db.$with("won", {}).as(sql`select given.* from ${given}, lateral (
    select from ${matches} where ${matches.id} = given.id and ${matches.revision} = given.revision - 1 for no key update
  ) as locked`);
  const moved = db.$with("moved").as(
    db
      .update(matches)
      .set(Object.fromEntries(CHANGING.map((key) => [key, sql`won.${sql.identifier(key)}`])))
      .from(sql`won`)
      .where(and(sql`${matches.id} = any(array(select id from won))`, eq(matches.id, sql`won.id`)))
      .returning({ id: matches.id }),
  );
  const rows = rowsOf("rows", Object.entries(getTableColumns(matchLog)));
  const logged = db
    .$with("logged")
    .as(db.insert(matchLog).select(sql`select * from ${rows} where "matchId" in (select id from moved)`));
  return db.with(won, moved, logged).select().from(moved).prepare("store_changes");
});

/**
 * Stores changes to different matches in one statement, each with its log row and each guarded by its own revision.
 * Resolves to the ids of those that no other commit came before.
 */
export async function storeChanges(db: Db, changes: Change[]): Promise<Set<string>> {
  const given = changes
    .toSorted((a, b) => (a.match.id < b.match.id ? -1 : 1))
    .map(({ match }) => {
      const sent: Record<string, unknown> = {};
      for (const key of SENT) sent[key] = match[key];
      return sent;
    });
  const rows = changes.flatMap(({ row }) => row ?? []);
  const moved = await statement(db).execute({ given: JSON.stringify(given), rows: JSON.stringify(rows) });
  return new Set(moved.map(({ id }) => id));
}
