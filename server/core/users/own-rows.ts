import { eq } from "drizzle-orm";
import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";
import type { Db } from "@/db/connect";

/* For the hooks of a feature whose table has a `userId`. */

type OwnedTable = PgTable & { userId: AnyPgColumn };

export function ownRows(db: Db, userId: number, table: OwnedTable): Promise<unknown[]> {
  return db.select().from(table).where(eq(table.userId, userId));
}

/** In the order given, which their foreign keys must allow. */
export async function deleteOwnRows(tx: Db, userId: number, ...tables: OwnedTable[]): Promise<void> {
  for (const table of tables) await tx.delete(table).where(eq(table.userId, userId));
}
