import { z } from "zod";
import { getProfile } from "../profiles/get";
import { listRanking } from "../rankings/list";
import { accountRouter } from "./account";
import { chatRouter } from "./chat";
import { id } from "./inputs";
import { lobbyRouter } from "./lobby";
import { matchRouter } from "./match";
import { saveRouter } from "./save";
import { publicProcedure, router } from "./trpc";

const rankingPage = z.object({
  board: id,
  cursor: z.string().max(120).nullish(),
  limit: z.int().min(1).max(100).default(10),
});

export const appRouter = router({
  account: accountRouter,
  lobby: lobbyRouter,
  chat: chatRouter,
  match: matchRouter,
  save: saveRouter,
  profile: {
    get: publicProcedure
      .input(z.object({ name: z.string().max(200) }))
      .query(({ ctx, input }) => getProfile(ctx.runtime, ctx.player, input.name)),
  },
  ranking: {
    list: publicProcedure.input(rankingPage).query(({ ctx, input }) => listRanking(ctx.runtime, ctx.player, input)),
  },
});

export type AppRouter = typeof appRouter;
