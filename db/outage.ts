/**
 * The driver's own codes, the system's, and PostgreSQL's for "shutting down", "starting", "disk full", "too many
 * connections" and "read only".
 */
const CODES =
  /^(CONNECTION_\w+|(CONNECT|QUEUE|QUERY)_TIMEOUT|ECONNRESET|EPIPE|ETIMEDOUT|08\w{3}|57P0[1-3]|53[13]00|25006)$/;

/** For a database that has said nothing at all. */
export class Outage extends Error {}

/** True when the fault is in reaching the database and not in the query, so that trying again may work. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = "", syscall = "" } = error as NodeJS.ErrnoException;
  if (error instanceof Outage || CODES.test(code) || ["connect", "getaddrinfo"].includes(syscall)) return true;
  return isOutage(error instanceof AggregateError ? error.errors[0] : error.cause);
}

function hasCode(error: unknown, codes: string[]): boolean {
  if (!(error instanceof Error)) return false;
  return codes.includes((error as NodeJS.ErrnoException).code ?? "") || hasCode(error.cause, codes);
}

export function isDiskFull(error: unknown): boolean {
  return hasCode(error, ["53100"]);
}

/** The driver has given up waiting, which it does for a busy database too. */
export function isTimeout(error: unknown): boolean {
  return hasCode(error, ["QUEUE_TIMEOUT", "QUERY_TIMEOUT"]);
}
