/*
 * As it comes, PGlite syncs nothing, and goes on calling a PostgreSQL that has panicked, for ever. Both are put right
 * through Emscripten's module, which is no public interface: the version is pinned, and tests hold each hook.
 */
import { PGlite, type Extension } from "@electric-sql/pglite";
import { fsyncSync } from "node:fs";
import { isNoSpace, syncFolder } from "../disk";

const SETTINGS = {
  fsync: "on",
  // Emscripten's fdatasync does nothing.
  wal_sync_method: "fsync",
  // The system caches the files anyway. This also bounds what a checkpoint has to write.
  shared_buffers: "8MB",
  maintenance_work_mem: "8MB",
  min_wal_size: "32MB",
  max_wal_size: "32MB",
  // ANALYZE reads 3,000 rows of a table, however large.
  default_statistics_target: "10",
  // VACUUM freezes what it reads, so that it never has to read a whole table again.
  vacuum_freeze_min_age: "0",
};

/** The status with which PGlite unwinds from an ordinary SQL error. */
const SQL_ERROR = 100;

interface FileNode {
  isFolder: boolean;
  parent: FileNode;
}

interface NodeFs {
  tryFSOperation: <Result>(operation: () => Result) => Result;
  realPath(node: FileNode): string;
  node_ops: { mknod: (parent: FileNode, ...rest: unknown[]) => FileNode };
  stream_ops: { fsync?: (stream: { nfd: number; node: FileNode }) => number };
}

export interface Failures {
  /** Must end the process: the next start recovers from the log, as after a kill. */
  onDiskFull(): never;
  /** Likewise. */
  onPanic(): never;
}

function endOnDiskFull(files: NodeFs, failures: Failures): void {
  const attempt = files.tryFSOperation;
  files.tryFSOperation = (operation) =>
    attempt(() => {
      try {
        return operation();
      } catch (error) {
        if (isNoSpace(error)) failures.onDiskFull();
        throw error;
      }
    });
}

/** PostgreSQL trusts the sync of a new file to save its name too, which not every file system does. */
function addSync(files: NodeFs): void {
  const withNewNames = new Set<FileNode>();
  const { mknod } = files.node_ops;
  files.node_ops.mknod = (parent, ...rest) => (withNewNames.add(parent), mknod(parent, ...rest));

  files.stream_ops.fsync = ({ nfd, node }) =>
    files.tryFSOperation(() => {
      if (node.isFolder) syncFolder(files.realPath(node));
      else fsyncSync(nfd);
      if (withNewNames.delete(node.parent)) syncFolder(files.realPath(node.parent));
      return 0;
    });
}

/** An extension is set up before recovery runs, which has to sync too. */
function durableFiles(failures: Failures): Extension {
  function hook({ NODEFS: files }: { NODEFS: NodeFs }): void {
    endOnDiskFull(files, failures);
    addSync(files);
  }
  return {
    name: "durable-files",
    setup: (_, options: { preRun: unknown[] }) =>
      Promise.resolve({ emscriptenOpts: { ...options, preRun: [...options.preRun, hook] } }),
  };
}

function endOnPanic({ Module: module }: PGlite, failures: Failures): void {
  for (const name of ["_PostgresMainLoopOnce", "_PostgresMainLongJmp"] as const) {
    const run = module[name];
    module[name] = () => {
      try {
        run();
      } catch (error) {
        if (name === "_PostgresMainLoopOnce" && (error as { status?: number }).status === SQL_ERROR) throw error;
        failures.onPanic();
      }
    };
  }
}

/** Opens the database at `path`, or makes one there. */
export async function openPglite(path: string, failures: Failures): Promise<PGlite> {
  let reason: string | undefined;
  const db = await PGlite.create(path, {
    onStderr: (line) => ((reason = /(?:FATAL|PANIC): +(.*)/.exec(line)?.[1] ?? reason), false),
    extensions: { durableFiles: durableFiles(failures) },
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== "-F"),
      ...Object.entries(SETTINGS).flatMap(([name, value]) => ["-c", `${name}=${value}`]),
    ],
  }).catch((cause: unknown) => {
    throw reason ? new Error(reason, { cause }) : cause;
  });
  endOnPanic(db, failures);
  return db;
}
