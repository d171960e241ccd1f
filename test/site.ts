import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";

export { freePort } from "./port";

const BUILT = fileURLToPath(new URL("../bin/parlor.js", import.meta.url));

/** Runs the real command, with no settings but those given. */
export function runParlor(env, args = [], command = BUILT) {
  const child = spawn(process.execPath, [command, ...args], {
    cwd: tmpdir(),
    env: { PATH: process.env.PATH, PORT: "0", ...env },
  });
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (text) => (output.stdout += text));
  child.stderr.on("data", (text) => (output.stderr += text));
  // `close` also waits for the embedded database, which shares these pipes.
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  return { child, output, ended };
}

export async function startParlor(env, args = [], command = BUILT) {
  const { child, output, ended } = runParlor(env, args, command);
  const url = await new Promise((resolve, reject) => {
    child.stdout.on("data", () => output.stdout.includes("Ctrl-C") && resolve(/ready at (\S+)/.exec(output.stdout)[1]));
    void ended.then(({ stderr }) => reject(new Error(`Parlor did not start: ${stderr}`)));
  });
  return {
    url,
    port: new URL(url).port,
    pid: child.pid,
    output,
    closeLog: () => child.stderr.destroy(),
    /** Resolves as soon as the server is dead, while its database may still be closing. */
    kill: () => child.kill("SIGKILL") && once(child, "exit"),
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return ended;
    },
  };
}

/** The process of the embedded database that this process has started. */
export const databaseOf = (pid) => Number(execFileSync("pgrep", ["-P", String(pid), "-f", "embedded.js"]));
