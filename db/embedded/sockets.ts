import { createHash } from "node:crypto";
import { mkdirSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isNoSpace } from "../disk";

/** The shortest limit among the systems that Node runs on. */
const SOCKET_PATH_BYTES = 103;

function privateFolder(path: string): string {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    if (process.getuid && statSync(path).uid !== process.getuid()) throw new Error(`${path} belongs to another user`);
    return path;
  } catch (cause) {
    if (isNoSpace(cause))
      throw new Error(`The disk that holds ${path} is full. Make room on it, and try again.`, { cause });
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`Cannot write to the data folder (${reason}). Set PARLOR_DATA_DIR to a folder of your own.`, {
      cause,
    });
  }
}

/** Makes the data folder, and in it the place for its locks and sockets. */
export function runFolder(folder: string): string {
  return privateFolder(join(folder, "run"));
}

/** These sockets ask for no password, so they live where only this user can reach them. */
export function socketPath(folder: string, name: "db" | "operator"): string {
  const beside = join(runFolder(folder), `${name}.sock`);
  const digest = createHash("sha256").update(folder).digest("hex").slice(0, 16);
  if (process.platform === "win32") return `\\\\.\\pipe\\parlor-${digest}-${name}`;
  if (Buffer.byteLength(beside) <= SOCKET_PATH_BYTES) return beside;
  return join(privateFolder(join(tmpdir(), `parlor-${digest}`)), `${name}.sock`);
}
