import { clearResults, getInbox, watchInbox } from "@/server/features/inbox/inbox";
import { ref } from "./inputs";
import { playerProcedure, router, subscriberOf } from "./trpc";

export const inboxRouter = router({
  get: playerProcedure.query(({ ctx }) => getInbox(ctx.runtime, ctx.player)),
  watch: playerProcedure.subscription(({ ctx, signal }) =>
    watchInbox(ctx.runtime, ctx.player, subscriberOf(ctx, signal)),
  ),
  clear: playerProcedure
    .input(ref.partial())
    .mutation(({ ctx, input }) => clearResults(ctx.runtime, ctx.player, input.id)),
});
