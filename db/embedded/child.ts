import { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";
import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { lockFolder } from "./lock";
import type { Report } from "./start";

const [folder, socket] = process.argv.slice(2);

/** Made aside and then renamed, so that an interrupted first start leaves no half-made database. */
async function createDatabase(path: string): Promise<void> {
  const draft = `${path}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, path);
}

class WillNotOpen extends Error {}

async function openDatabase(): Promise<PGlite> {
  const path = join(folder, "database");
  if (!existsSync(path)) await createDatabase(path);
  // Without this file PGlite would make a new database on top of the old one.
  if (!existsSync(join(path, "PG_VERSION"))) throw new WillNotOpen("PG_VERSION is missing");
  return PGlite.create(path).catch((cause: unknown) => {
    throw new WillNotOpen(cause instanceof Error ? cause.message.split("\n")[0] : "no reason given", { cause });
  });
}

async function serve(parentGone: Promise<unknown>): Promise<void> {
  await lockFolder(folder, process.ppid);
  const db = await openDatabase();
  if (process.platform !== "win32") rmSync(socket, { force: true });
  // A second place lets the server reconnect before its old connection has been cleared away.
  const server = new PGLiteSocketServer({ db, path: socket, maxConnections: 2 });
  await server.start();
  await report({ ready: true });
  await parentGone;
  await server.stop();
  await db.close();
}

function report(message: Report): Promise<unknown> {
  return new Promise((sent) => process.send?.(message, sent));
}

// Ctrl-C reaches the whole process group, but the database must outlast the server's last write.
process.on("SIGINT", () => undefined);
process.on("SIGTERM", () => undefined);
process.umask(0o077);

try {
  await serve(new Promise((resolve) => (process.connected ? process.once("disconnect", resolve) : resolve(null))));
  process.exit(0);
} catch (error) {
  const message = error instanceof Error ? error.message : String(error);
  await report({ ready: false, damaged: error instanceof WillNotOpen, message });
  process.exit(1);
}
