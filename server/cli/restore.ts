import { createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { checkBackup, restore } from "@/db/backup/restore";
import { openDatabase } from "@/db/connect";
import { rescue } from "@/db/embedded/rescue";
import { readSettings, type Settings } from "@/server/base/settings";
import { readBytes } from "./input";
import { print, progressLine } from "./output";

type OnRows = (rows: number) => void;

async function fromFile({ databaseUrl, dataDir }: Settings, file: string | undefined, onRows: OnRows): Promise<string> {
  // It is read twice, which standard input cannot be: first to check it, before anything is opened or made.
  const folder = await mkdtemp(join(tmpdir(), "parlor-restore-"));
  try {
    const copy = join(folder, "backup");
    await pipeline(readBytes(file), createWriteStream(copy));
    const { createdAt } = await checkBackup(copy);
    const database = await openDatabase(databaseUrl ? { url: databaseUrl } : { folder: dataDir }, () => undefined);
    const rows = await restore(database.db, copy, onRows).finally(() => database.close());
    return `Restored ${rows} rows from the backup of ${createdAt}.`;
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function fromLatest(
  { databaseUrl, dataDir }: Settings,
  file: string | undefined,
  onRows: OnRows,
): Promise<string> {
  if (file !== undefined) throw new Error("Give either a file or --latest.");
  if (databaseUrl) throw new Error("--latest is for the embedded database, and DATABASE_URL is set.");
  const { madeAt, setAside } = await rescue(dataDir, onRows);
  return `Restored the backup of ${madeAt}.${setAside ? ` The database that was there is now ${setAside}` : ""}`;
}

export async function restoreCommand(file: string | undefined, latest: boolean): Promise<void> {
  const progress = progressLine();
  const work = (latest ? fromLatest : fromFile)(readSettings(process.env), file, (rows) =>
    progress.show(`${rows} rows`),
  );
  await print(await work.finally(() => progress.clear()));
}
