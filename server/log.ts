import { DrizzleQueryError } from "drizzle-orm";
import { pino, type Logger } from "pino";

/** A failed query's message lists its parameters, which may be a seed, a solution or a password's hash. */
function serializeError(error: unknown): unknown {
  if (error instanceof DrizzleQueryError) return { query: error.query, cause: serializeError(error.cause) };
  if (!(error instanceof Error)) return String(error);
  return { stack: error.stack, cause: error.cause === undefined ? undefined : serializeError(error.cause) };
}

/** JSON lines on standard error. */
export function createLog(level: string): Logger {
  return pino({ level, serializers: { error: serializeError } }, process.stderr);
}
