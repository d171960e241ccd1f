import { DrizzleQueryError } from "drizzle-orm";
import { pino, type LogFn, type Logger } from "pino";
import { isOutage } from "@/db/outage";

/** A failed query's message lists its parameters, which may be a seed, a solution or a password's hash. */
function serializeError(error: unknown): unknown {
  if (error instanceof DrizzleQueryError) return { query: error.query, cause: serializeError(error.cause) };
  if (!(error instanceof Error)) return String(error);
  return { stack: error.stack, cause: error.cause === undefined ? undefined : serializeError(error.cause) };
}

/** Everything fails while the database is down. The clock says so once, and the rest would drown that. */
function logMethod(this: Logger, args: Parameters<LogFn>, method: LogFn): void {
  const { error } = args[0] as { error?: unknown };
  if (!isOutage(error) || this.isLevelEnabled("debug")) method.apply(this, args);
}

const ignore = (): void => undefined;

/** JSON lines on standard error. */
export function createLog(level: string): Logger {
  // If the log's reader has gone, Next would report that failure to the same place, for ever.
  process.stderr.off("error", ignore).on("error", ignore);
  return pino({ level, serializers: { error: serializeError }, hooks: { logMethod } }, process.stderr);
}
