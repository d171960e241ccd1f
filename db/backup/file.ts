/*
 * A backup is gzipped JSON lines: a header, then each table's rows in batches, then the SHA-256 of all the lines before.
 * Rows pass from PostgreSQL to PostgreSQL as text, so no number or time is rounded on the way.
 */
import { createHash, randomBytes } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { syncFile, syncParents } from "../disk";

const FORMAT = { format: "parlor-backup", version: 1 } as const;

export interface Header {
  /** How many migrations the database had had. */
  migrations: number;
  createdAt: string;
}

export interface Batch {
  table: string;
  /** A JSON array of rows. */
  rows: string;
}

/** The file appears whole or not at all, is on the disk when this resolves, and can be read by its owner only. */
export async function writeBackup(path: string, header: Header, batches: AsyncIterable<Batch>): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    const digest = createHash("sha256");
    const counted = (line: string): string => (digest.update(line), `${line}\n`);
    yield counted(JSON.stringify({ ...FORMAT, ...header }));
    for await (const { table, rows } of batches) yield counted(`{"table":"${table}","rows":${rows}}`);
    yield `{"sha256":"${digest.digest("hex")}"}\n`;
  }
  const draft = `${path}.${randomBytes(4).toString("hex")}.partial`;
  try {
    await pipeline(lines, createGzip(), createWriteStream(draft, { flags: "wx", mode: 0o600 }));
    await syncFile(draft);
    await rename(draft, path);
    syncParents(path);
  } finally {
    await rm(draft, { force: true });
  }
}

export class BadBackup extends Error {}

const notABackup = (): Error => new BadBackup("That is not a Parlor backup.");
const damaged = (): Error => new BadBackup("The backup is cut short or damaged, so nothing was restored.");

function parseHeader(line: string): Header {
  if (!line.startsWith(`{"format":"${FORMAT.format}"`)) throw notABackup();
  const header = JSON.parse(line) as Header & { version: number };
  if (header.version > FORMAT.version)
    throw new BadBackup("The backup was made by a newer Parlor. Upgrade this one first.");
  return header;
}

/** The header and then the batches. A damaged file throws, at the latest after its last batch. */
export async function* readBackup(path: string): AsyncGenerator<Header | Batch> {
  const text = createGunzip();
  const file = createReadStream(path).on("error", (error) => text.destroy(error));
  const digest = createHash("sha256");
  let count = 0;
  let sealed = false;
  try {
    for await (const line of createInterface({ input: file.pipe(text), crlfDelay: Infinity })) {
      const table = /^\{"table":"(\w+)","rows":/.exec(line);
      if (count++ === 0) yield parseHeader(line);
      else if (table && !sealed) yield { table: table[1], rows: line.slice(table[0].length, -1) };
      else if (!sealed && line === `{"sha256":"${digest.copy().digest("hex")}"}`) sealed = true;
      else throw damaged();
      digest.update(line);
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    if (!code.startsWith("Z_") && !(error instanceof SyntaxError)) throw error;
    throw message === "incorrect header check" ? notABackup() : damaged();
  } finally {
    file.destroy();
  }
  if (!sealed) throw damaged();
}
