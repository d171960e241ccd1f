import { initTRPC } from "@trpc/server";
import type { SignedIn } from "../accounts/player";
import { refused } from "../errors";
import type { Rate } from "../limits";
import type { Runtime } from "../runtime";
import { requireStorable } from "../storable";
import { errorFormatter } from "../verdicts";

export interface Context {
  runtime: Runtime;
  player: SignedIn | null;
  address: string;
  /** The call is made for a page, which has been counted as a whole. */
  forPage?: true;
}

const t = initTRPC.context<Context>().create({ isDev: false, errorFormatter });

export const router = t.router;

/** Whom a rate limit counts against. */
export function callerOf({ player, address }: Context): string {
  return player ? String(player.id) : address;
}

function meter(ctx: Context, rate: Rate): Promise<void> | undefined {
  return ctx.forPage ? undefined : ctx.runtime.limits.spend(rate, callerOf(ctx));
}

/** What holds for every call. */
export const publicProcedure = t.procedure.use(async ({ ctx, type, signal, getRawInput, next }) => {
  const { clock, limits } = ctx.runtime;
  await meter(ctx, "call");
  requireStorable(await getRawInput());
  if (type !== "subscription") {
    if (clock.isDown()) await clock.check();
    return await next();
  }
  const release = limits.hold("subscriptions", ctx.player?.id ?? ctx.address);
  signal?.addEventListener("abort", release);
  const started = await next();
  if (!started.ok || signal?.aborted) release();
  return started;
});

/** For a read that anyone may ask for, and that costs far more than a move. */
export function meteredProcedure(rate: Rate): typeof publicProcedure {
  return publicProcedure.use(async ({ ctx, next }) => {
    await meter(ctx, rate);
    return next();
  });
}

/** For members and guests. */
export const playerProcedure = publicProcedure.use(({ ctx, next }) => {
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
