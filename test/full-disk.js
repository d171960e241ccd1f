/* Loaded into each process of a site: while the file FULL_DISK exists, no write to a file in the data folder succeeds. */
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { FULL_DISK: flag, PARLOR_DATA_DIR: folder } = process.env;
const { openSync, writeSync } = fs;
const { open } = fs.promises;
const paths = new Map();

function refuseIfFull(path) {
  if (!String(path).startsWith(folder) || !fs.existsSync(flag)) return;
  throw Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC", syscall: "write" });
}

fs.openSync = (path, ...rest) => {
  const fd = openSync(path, ...rest);
  paths.set(fd, path);
  return fd;
};
fs.writeSync = (fd, ...rest) => (refuseIfFull(paths.get(fd)), writeSync(fd, ...rest));
fs.promises.open = async (path, ...rest) => {
  const file = await open(path, ...rest);
  const appendFile = file.appendFile.bind(file);
  file.appendFile = async (...given) => (refuseIfFull(path), appendFile(...given));
  return file;
};
syncBuiltinESMExports();
