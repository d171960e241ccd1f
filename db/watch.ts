import { sql } from "drizzle-orm";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import postgres from "postgres";
import type { Db, Location } from "./connect";
import { hasRoom } from "./disk";
import { isDiskFull } from "./outage";

/** The driver tells here of every query of this process that has ended. */
const QUERY_ENDED = "tracing:postgres:query:asyncEnd";

/** What tells a busy database, a silent one and one with a full disk apart. */
export interface Watch {
  /** Rises with each answer to any query, be it a refusal. */
  answers(): number;
  /** Where to make room, in words. */
  disk: string;
  /** Hears of each query that fails for a full disk. */
  onDiskFull(listener: () => void): void;
  /** For a database that does not answer: the embedded one stops while its disk is full. */
  waitsForRoom(): Promise<boolean>;
  /** Rejects while the disk is full, when a small write may still find a place in a page. */
  checkRoom(): Promise<void>;
  close(): void;
}

export function watchDatabase(db: Db, location: Location): Watch {
  let answers = 0;
  let onDiskFull = (): void => undefined;
  function hear(query: unknown): void {
    const { error } = query as { error?: unknown };
    if (!error || error instanceof postgres.PostgresError) answers++;
    if (isDiskFull(error)) onDiskFull();
  }
  subscribe(QUERY_ENDED, hear);
  return {
    answers: () => answers,
    disk: "folder" in location ? `The disk that holds ${location.folder}` : "The disk of the PostgreSQL server",
    onDiskFull: (listener) => (onDiskFull = listener),
    waitsForRoom: async () => "folder" in location && !(await hasRoom(location.folder)),
    async checkRoom() {
      await db
        .execute(
          sql`create temporary table room on commit drop as select repeat('x', 1000) from generate_series(1, 1000)`,
        )
        // A role may lack the right to make the table. Any other fault is for the next query to find.
        .catch((error: Error) => isDiskFull(error) && Promise.reject(error));
    },
    close: () => unsubscribe(QUERY_ENDED, hear),
  };
}
