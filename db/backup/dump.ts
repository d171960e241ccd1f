import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { migrations } from "../migrate";
import { writeBackup, type Batch } from "./file";
import { TABLES } from "./tables";

const ROWS_PER_BATCH = 500;

/** Writes the database as it is at one moment. Resolves to the number of rows, of which `onProgress` hears on the way. */
export function dump(db: Db, path: string, onProgress?: (rows: number) => void): Promise<number> {
  return db.transaction(
    async (tx) => {
      let count = 0;
      async function* batches(): AsyncGenerator<Batch> {
        for (const table of TABLES) {
          await tx.execute(
            sql`declare dumped cursor for select row_to_json(t)::text as line from ${sql.identifier(table)} t`,
          );
          for (;;) {
            const rows = await tx.execute<{ line: string }>(sql.raw(`fetch ${ROWS_PER_BATCH} from dumped`));
            if (rows.length === 0) break;
            count += rows.length;
            onProgress?.(count);
            // A reader may take these two for line ends.
            const json = `[${rows.map(({ line }) => line).join()}]`
              .replaceAll("\u2028", "\\u2028")
              .replaceAll("\u2029", "\\u2029");
            yield { table, rows: json };
          }
          await tx.execute(sql`close dumped`);
        }
      }
      await writeBackup(path, { migrations: migrations().length, createdAt: new Date().toISOString() }, batches());
      return count;
    },
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );
}
