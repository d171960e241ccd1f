import { once } from "node:events";

/** Waits while the reader lags, so that a long output is not held in memory. */
export async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, "drain");
}

/** A line that rewrites itself on a terminal, and is nothing elsewhere. It shows only once the work has proved long. */
export function progressLine(): { show(text: string): void; clear(): void } {
  let nextAt = performance.now() + 500;
  let shown = false;
  return {
    show(text) {
      if (!process.stderr.isTTY || performance.now() < nextAt) return;
      nextAt = performance.now() + 100;
      shown = true;
      // The cursor goes back to the start, so that the next line of output covers it.
      process.stderr.write(`\x1b[K${text}\r`);
    },
    clear() {
      if (shown) process.stderr.write("\x1b[K");
    },
  };
}
