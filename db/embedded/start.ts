import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { packageFile } from "../files";
import { socketPath } from "./sockets";

/** What the child says, once, to its parent. */
export type Report = { ready: true } | { ready: false; damaged: boolean; message: string };

export interface Embedded {
  socket: string;
  stop(): Promise<void>;
}

/** The data folder is there and is free, but what is in it will not open. */
export class DamagedDatabase extends Error {
  constructor(folder: string, reason: string) {
    super(`The database in ${folder} will not open (${reason}).`);
  }
}

function spawnChild(folder: string, socket: string): Promise<ChildProcess> {
  const child = fork(packageFile("dist", "embedded.js"), [folder, socket], { execArgv: [] });
  return new Promise((resolve, reject) => {
    child.once("message", (report: Report) => {
      if (report.ready) resolve(child);
      else reject(report.damaged ? new DamagedDatabase(folder, report.message) : new Error(report.message));
    });
    child.once("error", reject);
    child.once("close", (code, signal) =>
      reject(new Error(`The database in ${folder} stopped while it was opening (${signal ?? code}).`)),
    );
  });
}

/** Runs PGlite in a child process, where its work cannot stall the server, and starts it again if it dies. */
export async function startEmbedded(folder: string, onCrash: (error: Error) => void): Promise<Embedded> {
  const socket = socketPath(folder, "db");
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
