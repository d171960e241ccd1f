import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { freePort } from "../../test/port";

/** One match with its two clients. */
export interface Table {
  /** Sends the next move, and resolves once the opponent has seen it. */
  move(): Promise<void>;
  close(): Promise<void>;
}

export interface Server {
  child: ChildProcess;
  port: number;
  stop(): Promise<unknown>;
}

export interface Running extends Server {
  open(): Promise<Table>;
}

export interface Contender {
  name: string;
  /** So few that no match ends. */
  movesPerMatch: number;
  /** `databaseUrl` names an empty database. */
  start(databaseUrl: string): Promise<Running>;
}

/** Runs a server in a process of its own, until it prints that it is ready. */
export async function startServer(file: string, env: Record<string, string>, execArgv: string[]): Promise<Server> {
  const port = await freePort();
  const child = fork(fileURLToPath(new URL(file, import.meta.url)), {
    execArgv,
    env: { PATH: process.env.PATH, NODE_ENV: "production", PORT: String(port), ...env },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const ended = once(child, "exit");
  await new Promise((ready, failed) => {
    child.stdout?.on("data", (text: Buffer) => text.includes("ready") && ready(null));
    void ended.then(() => failed(new Error(`${file} did not start.`)));
  });
  return { child, port, stop: () => (child.kill(), ended) };
}

/** The turns of a match of two. `hear` takes each move count that reaches a seat. */
export function takeTurns(send: (seat: number, made: number) => void): {
  move: Table["move"];
  hear: (seat: number, made: number) => void;
} {
  let made = 0;
  let seen = (): void => undefined;
  return {
    move: () =>
      new Promise((resolve) => {
        seen = resolve;
        send(made % 2, made++);
      }),
    hear(seat, count) {
      if (count === made && seat === made % 2) seen();
    },
  };
}
