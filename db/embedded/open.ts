import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { dropSnapshot } from "../backup/snapshot";
import type { Database } from "../connect";
import { PERSISTENT } from "../driver";
import { applyMigrations } from "../migrate";
import { startEmbedded } from "./start";
import { catchUp, startUpkeep } from "./upkeep";

export async function openEmbedded(folder: string, onCrash: (error: Error) => void): Promise<Database> {
  const embedded = await startEmbedded(folder, onCrash);
  const client = postgres({
    ...PERSISTENT,
    path: embedded.socket,
    user: "postgres",
    database: "postgres",
    ssl: false,
    max: 1,
    max_lifetime: null,
  });
  const db = drizzle(client, { casing: "snake_case" });
  async function disconnect(): Promise<void> {
    await client.end({ timeout: 2 });
    await embedded.stop();
  }
  try {
    await dropSnapshot(db);
    await applyMigrations(client);
    await catchUp(client);
  } catch (error) {
    await disconnect();
    throw error;
  }
  const stopUpkeep = startUpkeep(client, (cause) =>
    onCrash(new Error("Its upkeep failed, and will be tried again.", { cause })),
  );
  return { db, notifier: null, close: () => (stopUpkeep(), disconnect()) };
}
