import { z } from "zod";
import { handle } from "../accounts/handle";
import { setBlocked } from "../moderation/blocks";
import { report } from "../moderation/report";
import { getProfile } from "../profiles/get";
import { listHistory } from "../profiles/history";
import { typedLine } from "../text";
import { counter, id, named, pageSize, ref } from "./inputs";
import { meteredProcedure, playerProcedure, router } from "./trpc";

const shown = named.extend({ handle: handle.optional() });

const historyPage = named.extend({
  game: id.optional(),
  mode: id.optional(),
  won: z.boolean().optional(),
  drawn: z.boolean().optional(),
  ranked: z.boolean().optional(),
  cursor: z.int().min(1).nullish(),
  limit: pageSize,
});

export const profileRouter = router({
  get: meteredProcedure("lookup")
    .input(named)
    .query(({ ctx, input }) => getProfile(ctx.runtime, ctx.player, input.name)),
  history: meteredProcedure("lookup")
    .input(historyPage)
    .query(({ ctx, input }) => listHistory(ctx.runtime, ctx.player, input)),
  block: playerProcedure
    .input(shown.extend({ blocked: z.boolean().default(true) }))
    .mutation(({ ctx, input }) => setBlocked(ctx.runtime, ctx.player, input)),
  report: playerProcedure
    .input(shown.extend({ reason: typedLine("a reason", 500), message: ref.extend({ number: counter }).optional() }))
    .mutation(({ ctx, input }) => report(ctx.runtime, ctx.player, input)),
});
