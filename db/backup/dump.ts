import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { migrations } from "../migrate";
import { writeBackup, type Batch } from "./file";
import { withSnapshot } from "./snapshot";
import { TABLES, type Lines } from "./tables";

const ROWS_PER_FETCH = 500;

export interface DumpOptions {
  onProgress?: (rows: number) => void;
  /** Gives the backup up, and leaves no file. */
  signal?: AbortSignal;
}

async function* readCursors(tx: Db): AsyncGenerator<Lines> {
  for (const table of TABLES) {
    await tx.execute(
      sql`declare dumped cursor for select row_to_json(t)::text as line from ${sql.identifier(table)} t`,
    );
    for (;;) {
      const rows = await tx.execute<{ line: string }>(sql.raw(`fetch ${ROWS_PER_FETCH} from dumped`));
      if (rows.length === 0) break;
      yield { table, lines: rows.map(({ line }) => line) };
    }
    await tx.execute(sql`close dumped`);
  }
}

async function write(path: string, all: AsyncIterable<Lines>, { onProgress, signal }: DumpOptions): Promise<number> {
  let count = 0;
  async function* batches(): AsyncGenerator<Batch> {
    for await (const { table, lines } of all) {
      signal?.throwIfAborted();
      count += lines.length;
      onProgress?.(count);
      // A reader may take these two for line ends.
      yield { table, rows: `[${lines.join()}]`.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029") };
    }
  }
  await writeBackup(path, { migrations: migrations().length, createdAt: new Date().toISOString() }, batches());
  return count;
}

/** Writes the database as it is at one moment, while play goes on. Resolves to the number of rows. */
export async function dump(db: Db, path: string, options: DumpOptions = {}): Promise<number> {
  const [{ embedded }] = await db.execute<{ embedded: boolean }>(sql`select version() like '%PGlite%' as embedded`);
  if (embedded) return withSnapshot(db, (all) => write(path, all, options));
  return db.transaction((tx) => write(path, readCursors(tx), options), {
    isolationLevel: "repeatable read",
    accessMode: "read only",
  });
}
