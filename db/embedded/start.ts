import { fork, type ChildProcess } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { packageFile } from "../files";

/** What the child says, once, to its parent. */
export type Report = { ready: true } | { ready: false; message: string };

export interface Embedded {
  socket: string;
  stop(): Promise<void>;
}

/** The shortest limit among the systems that Node runs on. */
const SOCKET_PATH_BYTES = 103;

function privateFolder(path: string): string {
  mkdirSync(path, { recursive: true, mode: 0o700 });
  if (process.getuid && statSync(path).uid !== process.getuid()) throw new Error(`${path} belongs to another user`);
  return path;
}

/** The socket asks for no password, so it lives where only this user can reach it. */
function socketPath(folder: string): string {
  if (process.platform === "win32") return `\\\\.\\pipe\\parlor-${randomUUID()}`;
  const beside = join(privateFolder(join(folder, "run")), "db.sock");
  if (Buffer.byteLength(beside) <= SOCKET_PATH_BYTES) return beside;
  const digest = createHash("sha256").update(folder).digest("hex").slice(0, 16);
  return join(privateFolder(join(tmpdir(), `parlor-${digest}`)), "db.sock");
}

function prepare(folder: string): string {
  try {
    return socketPath(folder);
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`Cannot write to the data folder (${reason}). Set PARLOR_DATA_DIR to a folder of your own.`, {
      cause,
    });
  }
}

function spawnChild(folder: string, socket: string): Promise<ChildProcess> {
  const child = fork(packageFile("dist", "embedded.js"), [folder, socket], { execArgv: [] });
  return new Promise((resolve, reject) => {
    child.once("message", (report: Report) => (report.ready ? resolve(child) : reject(new Error(report.message))));
    child.once("error", reject);
    child.once("close", (code, signal) =>
      reject(new Error(`The database in ${folder} stopped while it was opening (${signal ?? code}).`)),
    );
  });
}

/** Runs PGlite in a child process, where its work cannot stall the server, and starts it again if it dies. */
export async function startEmbedded(folder: string, onCrash: (error: Error) => void): Promise<Embedded> {
  const socket = prepare(folder);
  let child = await spawnChild(folder, socket);
  let stopping = false;

  async function supervise(): Promise<void> {
    await once(child, "exit");
    while (!stopping) {
      onCrash(new Error("The embedded database stopped, and is being started again."));
      try {
        child = await spawnChild(folder, socket);
        if (stopping) child.disconnect();
        await once(child, "exit");
      } catch (error) {
        onCrash(error as Error);
        await sleep(1000);
      }
    }
  }
  const ended = supervise();

  return {
    socket,
    stop() {
      stopping = true;
      if (child.connected) child.disconnect();
      return ended;
    },
  };
}
