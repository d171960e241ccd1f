import type { TRPCDefaultErrorShape, TRPCError } from "@trpc/server";
import { TRPC_ERROR_CODES_BY_KEY } from "@trpc/server/rpc";
import { ZodError } from "zod";
import { isOutage, isTimeout } from "@/db/outage";
import type { Refusal } from "@/games/contract";
import { Refused } from "./errors";
import { describeFault } from "./faults";

/** For a call that may work if it is made again. A query that ran out of time tells only of a busy database. */
export function tryAgain(error: unknown): string {
  const cause = isTimeout(error) ? "is busy" : "cannot reach its database";
  return `The site ${cause} just now. Your games are safe. Try again in a moment.`;
}

type Shape = TRPCDefaultErrorShape & { data: { refusal: Refusal | null } };

function refusalOf(error: TRPCError): Refusal | null {
  if (error instanceof Refused) return error.refusal;
  if (error.code === "INTERNAL_SERVER_ERROR") return null;
  return { code: "bad-input", message: error.cause instanceof ZodError ? describeFault(error.cause) : error.message };
}

/** What a client hears of an error. Only a refusal says that nothing changed: after any other, a move is sent again. */
export function errorFormatter({ shape, error }: { shape: TRPCDefaultErrorShape; error: TRPCError }): Shape {
  if (isOutage(error)) {
    const code = "SERVICE_UNAVAILABLE";
    const data = { ...shape.data, code, httpStatus: 503, refusal: null } as const;
    return { message: tryAgain(error), code: TRPC_ERROR_CODES_BY_KEY[code], data };
  }
  const refusal = refusalOf(error);
  // An unforeseen error's own message may quote a query and its values.
  const message = refusal?.message ?? "Something went wrong on the server. Try again in a moment.";
  return { ...shape, message, data: { ...shape.data, refusal } };
}
