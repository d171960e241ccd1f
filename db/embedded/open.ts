import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import type { Database } from "../connect";
import { PERSISTENT } from "../driver";
import { applyMigrations } from "../migrate";
import { startEmbedded } from "./start";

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
  const close = async (): Promise<void> => {
    await client.end({ timeout: 5 });
    await embedded.stop();
  };
  await applyMigrations(client).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return { db: drizzle(client, { casing: "snake_case" }), notifier: null, close };
}
