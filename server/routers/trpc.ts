import { initTRPC, type TRPCError } from "@trpc/server";
import { ZodError } from "zod";
import type { Refusal } from "@/games/contract";
import type { SignedIn } from "../accounts/player";
import { Refused, refused } from "../errors";
import { describeFault } from "../faults";
import type { Runtime } from "../runtime";

export interface Context {
  runtime: Runtime;
  player: SignedIn | null;
  address: string;
}

function refusalOf(error: TRPCError): Refusal | null {
  if (error instanceof Refused) return error.refusal;
  if (error.code === "INTERNAL_SERVER_ERROR") return null;
  return { code: "bad-input", message: error.cause instanceof ZodError ? describeFault(error.cause) : error.message };
}

const t = initTRPC.context<Context>().create({
  isDev: false,
  errorFormatter({ shape, error }) {
    const refusal = refusalOf(error);
    // An unforeseen error's own message may quote a query and its values.
    const message = refusal?.message ?? "Something went wrong on the server. Try again in a moment.";
    return { ...shape, message, data: { ...shape.data, refusal } };
  },
});

export const router = t.router;

export const publicProcedure = t.procedure;

/** Whom a rate limit counts against. */
export function callerOf({ player, address }: Context): string {
  return player ? String(player.id) : address;
}

/** For members and guests. */
export const playerProcedure = t.procedure.use(({ ctx, next }) => {
  if (!ctx.player) throw refused("signed-out");
  return next({ ctx: { player: ctx.player } });
});

export const memberProcedure = playerProcedure.use(({ ctx, next }) => {
  if (ctx.player.guest) throw refused("members-only");
  return next();
});

export const adminProcedure = playerProcedure.use(({ ctx, next }) => {
  if (!ctx.player.admin) throw refused("admins-only");
  return next();
});
