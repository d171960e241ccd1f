import { randomBytes } from "node:crypto";
import { cpSync } from "node:fs";
import { join } from "node:path";
import postgres from "postgres";
import { inject } from "vitest";

export const onPostgres = inject("database") === "postgres";

/** The settings of a new, empty database of the kind under test. */
export async function freshDatabase() {
  const name = `db${randomBytes(6).toString("hex")}`;
  if (onPostgres) {
    const admin = postgres(`${inject("postgres")}/postgres`);
    await admin`create database ${admin(name)}`;
    await admin.end();
    return { DATABASE_URL: `${inject("postgres")}/${name}` };
  }
  const folder = join(inject("scratch"), name);
  cpSync(join(inject("scratch"), "template", "database"), join(folder, "database"), { recursive: true });
  return { PARLOR_DATA_DIR: folder };
}
