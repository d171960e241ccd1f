import { randomBytes } from "node:crypto";
import type { Db } from "@/db/connect";
import { siteSecrets } from "@/db/schema";

/** The key of the session cookies: made once, by whichever process starts first. */
export async function siteSecret(db: Db): Promise<string> {
  const [{ value }] = await db
    .insert(siteSecrets)
    .values({ name: "session", value: randomBytes(32).toString("base64url") })
    .onConflictDoUpdate({ target: siteSecrets.name, set: { name: "session" } })
    .returning();
  return value;
}
