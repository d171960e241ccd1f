import { TRPCError, type TRPC_ERROR_CODE_KEY } from "@trpc/server";
import type { ZodError, ZodType } from "zod";
import type { Refusal } from "@/games/contract";

const REFUSALS = {
  "bad-input": ["BAD_REQUEST", "The request is not valid."],
  "bad-action": ["BAD_REQUEST", "That is not a move in this game."],
  "bad-options": ["BAD_REQUEST", "Those options are not valid."],
  "bad-seats": ["BAD_REQUEST", "That game is not for that many players."],
  "unknown-mode": ["BAD_REQUEST", "There is no such game mode."],
  "signed-out": ["UNAUTHORIZED", "Sign in to do that."],
  "not-your-seat": ["FORBIDDEN", "You do not hold that seat."],
  "not-in-lobby": ["FORBIDDEN", "Join the lobby to do that."],
  "unknown-match": ["NOT_FOUND", "There is no such match."],
  "unknown-lobby": ["NOT_FOUND", "There is no such lobby."],
  "unknown-player": ["NOT_FOUND", "There is no player with that name."],
  "unknown-board": ["NOT_FOUND", "There is no such ranking."],
  "no-save": ["NOT_FOUND", "There is no saved game."],
  "name-taken": ["CONFLICT", "That name is taken. Try another."],
  "lobby-full": ["CONFLICT", "That lobby is full."],
  "lobby-closed": ["CONFLICT", "That lobby has closed."],
  "match-in-play": ["CONFLICT", "The match is still being played."],
  "no-rematch": ["CONFLICT", "A rematch needs a finished match and all of its players."],
  "match-over": ["CONFLICT", "The match is over."],
  "match-paused": ["CONFLICT", "The match is paused."],
  "seat-out": ["CONFLICT", "You have left this match."],
  "stale-seq": ["CONFLICT", "Another move was made first, perhaps in another tab."],
  "out-of-order": ["CONFLICT", "An earlier move has not arrived."],
  "not-solo": ["CONFLICT", "That works only in a game that you play alone."],
  "save-exists": ["CONFLICT", "You already have a saved game."],
  "save-ended": ["CONFLICT", "Your saved game has ended."],
  "too-many": ["TOO_MANY_REQUESTS", "That is more than the site allows."],
} as const satisfies Record<string, [TRPC_ERROR_CODE_KEY, string]>;

/** An answer of "no" that changed nothing. It reaches the client as a 4xx error with `data.refusal`. */
export class Refused extends TRPCError {
  constructor(
    readonly refusal: Refusal,
    status: TRPC_ERROR_CODE_KEY = "CONFLICT",
  ) {
    super({ code: status, message: refusal.message });
  }
}

export function refused(code: keyof typeof REFUSALS, message: string = REFUSALS[code][1]): Refused {
  return new Refused({ code, message }, REFUSALS[code][0]);
}

/** The first fault, with its field. Our own checks write whole sentences, which need none. */
export function describeFault({ issues: [{ code, path, message }] }: ZodError): string {
  return (code === "custom" || path.length === 0 ? message : `${path.join(".")}: ${message}`).slice(0, 300);
}

export function parseOrRefuse<T>(schema: ZodType<T>, value: unknown, code: "bad-action" | "bad-options"): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw refused(code, describeFault(parsed.error));
  return parsed.data;
}
