/*
 * Loaded into each process of a site, this appends to a journal what every sync makes safe: a file's changed blocks,
 * or a folder's names. It stands in for the disk, and knows nothing of the code above it.
 */
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join, resolve } from "node:path";
import { serialize } from "node:v8";

const BLOCK = 8192;
const { POWER_CUT_JOURNAL: journal, POWER_CUT_ROOT: root } = process.env;
const paths = new Map();
const synced = new Map();

/** A second link to each file keeps its number from going to another. Folders cannot be linked. */
function idOf(path) {
  const stats = fs.lstatSync(path, { bigint: true });
  if (stats.isDirectory()) return `folder-${stats.ino}-${stats.birthtimeNs}`;
  const pin = join(`${journal}.links`, `file-${stats.ino}`);
  if (!fs.existsSync(pin)) fs.linkSync(path, pin);
  return `file-${stats.ino}`;
}

function describe(path) {
  const id = idOf(path);
  if (id.startsWith("folder")) {
    const entries = fs.readdirSync(path, { withFileTypes: true }).filter((entry) => !entry.isSocket());
    return { id, root: path === root, names: entries.map(({ name }) => [name, idOf(join(path, name))]) };
  }
  const [before, now] = [synced.get(id), fs.readFileSync(path)];
  synced.set(id, now);
  const blocks = [];
  for (let at = 0; at < now.length; at += BLOCK) {
    const block = now.subarray(at, at + BLOCK);
    if (!before?.subarray(at, at + BLOCK).equals(block)) blocks.push([at, block]);
  }
  return { id, size: now.length, blocks };
}

function record(fd) {
  const path = paths.get(fd);
  if (!path?.startsWith(root)) return;
  const entry = serialize(describe(path));
  const length = Buffer.alloc(4);
  length.writeUInt32BE(entry.length);
  fs.appendFileSync(journal, Buffer.concat([length, entry]));
}

const { openSync, fsyncSync } = fs;
const { open } = fs.promises;
fs.openSync = (path, ...rest) => {
  const fd = openSync(path, ...rest);
  paths.set(fd, resolve(String(path)));
  return fd;
};
fs.fsyncSync = (fd) => {
  fsyncSync(fd);
  record(fd);
};
fs.promises.open = async (path, flags, ...rest) => {
  const file = await open(path, flags, ...rest);
  paths.set(file.fd, resolve(String(path)));
  const sync = file.sync.bind(file);
  file.sync = async () => {
    // As on Windows.
    if (flags === "r" && fs.fstatSync(file.fd).isFile()) throw new Error("EPERM: operation not permitted, fsync");
    await sync();
    record(file.fd);
  };
  return file;
};
syncBuiltinESMExports();
