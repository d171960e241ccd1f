import { tracked } from "@trpc/server";
import { z } from "zod";
import { act } from "../matches/act";
import { getMatch, readUpdate } from "../matches/read";
import { resign } from "../matches/resign";
import { restartSolo, startSolo } from "../matches/solo";
import { point, watchTable } from "../matches/table";
import { listUnfinished } from "../matches/unfinished";
import { vote } from "../matches/vote";
import { watchMatch } from "../matches/watch";
import { followValue } from "../realtime/follow";
import { topics } from "../realtime/signals";
import { ballot, counter, id, ref, resumable } from "./inputs";
import { playerProcedure, publicProcedure, router } from "./trpc";

const seated = ref.extend({ seat: counter });

export const matchRouter = router({
  start: playerProcedure
    .input(z.object({ mode: id, options: z.unknown().optional() }))
    .mutation(({ ctx, input }) => startSolo(ctx.runtime, ctx.player, input)),
  restart: playerProcedure.input(ref).mutation(({ ctx, input }) => restartSolo(ctx.runtime, ctx.player, input.id)),

  act: playerProcedure
    .input(seated.extend({ seq: counter.min(1), action: z.unknown() }))
    .mutation(({ ctx, input }) => act(ctx.runtime, ctx.player, input)),
  resign: playerProcedure.input(ref).mutation(({ ctx, input }) => resign(ctx.runtime, ctx.player, input.id)),
  pause: playerProcedure.input(ballot).mutation(({ ctx, input }) => vote(ctx.runtime, ctx.player, "pause", input)),
  resume: playerProcedure.input(ballot).mutation(({ ctx, input }) => vote(ctx.runtime, ctx.player, "resume", input)),
  point: playerProcedure
    .input(seated.extend({ cursor: counter.nullable() }))
    .mutation(({ ctx, input }) => point(ctx.runtime, ctx.player, input)),

  get: publicProcedure.input(ref).query(({ ctx, input }) => getMatch(ctx.runtime, ctx.player, input.id)),
  poll: publicProcedure
    .input(ref.extend({ after: counter.default(0) }))
    .query(({ ctx, input }) => readUpdate(ctx.runtime, ctx.player, input.id, input.after)),
  watch: publicProcedure.input(resumable).subscription(async function* ({ ctx, input, signal }) {
    for await (const update of watchMatch(ctx.runtime, ctx.player, input.id, input.lastEventId ?? null, signal)) {
      yield tracked(String(update.match.version), update);
    }
  }),
  watchTable: publicProcedure
    .input(ref)
    .subscription(({ ctx, input, signal }) => watchTable(ctx.runtime, ctx.player, input.id, signal)),

  unfinished: playerProcedure.query(({ ctx }) => listUnfinished(ctx.runtime, ctx.player)),
  watchUnfinished: playerProcedure.subscription(({ ctx, signal }) =>
    followValue(ctx.runtime.hub, topics.player(ctx.player.id), signal, () => listUnfinished(ctx.runtime, ctx.player)),
  ),
});
