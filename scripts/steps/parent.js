const CHECK_MS = 250;

/**
 * npm passes SIGTERM to the shell that runs its script, and some shells end without passing it on.
 * @returns {void}
 */
export function endWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && process.kill(process.pid, "SIGTERM"), CHECK_MS).unref();
}
