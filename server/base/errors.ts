import { TRPCError, type TRPC_ERROR_CODE_KEY } from "@trpc/server";
import type { ZodType } from "zod";
import type { Refusal } from "@/games/contract";
import { describeFault } from "./faults";

const REFUSALS = {
  "bad-input": ["BAD_REQUEST", "The request is not valid."],
  "bad-action": ["BAD_REQUEST", "That is not a move in this game."],
  "bad-options": ["BAD_REQUEST", "Those options are not valid."],
  "bad-seats": ["BAD_REQUEST", "That game is not for that many players."],
  "unknown-mode": ["BAD_REQUEST", "There is no such game mode."],
  "signed-out": ["UNAUTHORIZED", "Sign in to do that."],
  "wrong-password": ["FORBIDDEN", "That is not your password."],
  "wrong-code": ["FORBIDDEN", "That name and recovery code do not match."],
  "members-only": ["FORBIDDEN", "Create an account to do that. Your games come with you."],
  "guests-only": ["FORBIDDEN", "Only a guest can change their name."],
  "admins-only": ["FORBIDDEN", "Only an admin can do that."],
  "registration-closed": ["FORBIDDEN", "This site is not taking new accounts just now."],
  "guests-closed": ["FORBIDDEN", "This site has no guests just now. Sign in to play."],
  banned: ["FORBIDDEN", "This account has been banned."],
  muted: ["FORBIDDEN", "An admin has muted you, so you cannot chat."],
  blocked: ["FORBIDDEN", "You cannot play with that player."],
  "not-host": ["FORBIDDEN", "Only the host can do that."],
  "not-invited": ["FORBIDDEN", "That seat is not open to you."],
  "daily-hidden": ["FORBIDDEN", "Another player's daily can be seen once its day and all its tries are over."],
  "not-your-seat": ["FORBIDDEN", "You do not hold that seat."],
  "not-in-lobby": ["FORBIDDEN", "Join the lobby to do that."],
  "unknown-match": ["NOT_FOUND", "There is no such match."],
  "unknown-lobby": ["NOT_FOUND", "There is no such lobby."],
  "unknown-player": ["NOT_FOUND", "There is no player with that name."],
  "unknown-board": ["NOT_FOUND", "There is no such ranking."],
  "unknown-daily": ["NOT_FOUND", "That game has no such daily."],
  "unknown-design": ["NOT_FOUND", "There is no such board. It may have been deleted."],
  "unknown-message": ["NOT_FOUND", "There is no such message."],
  "unknown-result": ["NOT_FOUND", "There is no such result."],
  "no-guest-games": ["NOT_FOUND", "There are no guest games to add. They may have been added already."],
  "no-save": ["NOT_FOUND", "There is no saved game."],
  "name-taken": ["CONFLICT", "That name is taken. Try another."],
  "lobby-full": ["CONFLICT", "That lobby is full."],
  "lobby-closed": ["CONFLICT", "That lobby has closed."],
  "match-in-play": ["CONFLICT", "The match is still being played."],
  "no-rematch": ["CONFLICT", "A rematch needs a finished match and all of its players."],
  "match-over": ["CONFLICT", "The match is over."],
  "match-paused": ["CONFLICT", "The match is paused."],
  "match-waiting": ["CONFLICT", "The match starts when everyone is here."],
  "no-pause": ["CONFLICT", "A rated race cannot be paused once someone has finished or left."],
  "not-gone": ["CONFLICT", "That player still has time to come back."],
  "no-advice": ["CONFLICT", "This game has no such advice."],
  "daily-spent": ["CONFLICT", "You have had today's try. There is a new one at midnight UTC."],
  "daily-copied": ["CONFLICT", "That is from a daily that is still being played. Try it again tomorrow."],
  "daily-kept": ["CONFLICT", "A daily has one try, so it cannot be reset or saved. It waits on the home page."],
  "seat-out": ["CONFLICT", "You have left this match."],
  "stale-seq": ["CONFLICT", "Another move was made first, perhaps in another tab."],
  "out-of-order": ["CONFLICT", "An earlier move has not arrived."],
  "log-full": ["CONFLICT", "This match has had all of those that it can record. You can still resign it."],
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

/** For a queue that is full. */
export function busy(): Refused {
  return refused("too-many", "The site is busy. Try again in a moment.");
}

export function parseOrRefuse<T>(schema: ZodType<T>, value: unknown, code: "bad-action" | "bad-input"): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw refused(code, describeFault(parsed.error));
  return parsed.data;
}
