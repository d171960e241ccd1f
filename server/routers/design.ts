import { z } from "zod";
import { getDesign, listDesigns } from "@/server/features/designs/read";
import { deleteDesign, saveDesign } from "@/server/features/designs/write";
import { id, ref } from "./inputs";
import { playerProcedure, publicProcedure, router } from "./trpc";
import { typedLine } from "./typed-line";

export const designRouter = router({
  get: publicProcedure.input(ref).query(({ ctx, input }) => getDesign(ctx.runtime, ctx.player, input.id)),
  list: playerProcedure
    .input(z.object({ mode: id }))
    .query(({ ctx, input }) => listDesigns(ctx.runtime, ctx.player, input.mode)),
  save: playerProcedure
    .input(z.object({ id: id.optional(), mode: id, name: typedLine("a name", 60), data: z.unknown() }))
    .mutation(({ ctx, input }) => saveDesign(ctx.runtime, ctx.player, input)),
  delete: playerProcedure.input(ref).mutation(({ ctx, input }) => deleteDesign(ctx.runtime, ctx.player, input.id)),
});
