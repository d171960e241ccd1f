import { z } from "zod";
import { listDailies } from "@/server/features/dailies/list";
import { startDaily } from "@/server/features/dailies/start";
import { id } from "./inputs";
import { memberProcedure, publicProcedure, router } from "./trpc";

export const dailyRouter = router({
  list: publicProcedure.query(({ ctx }) => listDailies(ctx.runtime, ctx.player)),
  start: memberProcedure
    .input(z.object({ mode: id, level: id }))
    .mutation(({ ctx, input }) => startDaily(ctx.runtime, ctx.player, input)),
});
