import { clearResults, getInbox } from "../inbox/inbox";
import { changesOf, follow } from "../realtime/follow";
import { topics } from "../realtime/signals";
import { ref } from "./inputs";
import { playerProcedure, router } from "./trpc";

export const inboxRouter = router({
  get: playerProcedure.query(({ ctx }) => getInbox(ctx.runtime, ctx.player)),
  watch: playerProcedure.subscription(({ ctx, signal }) =>
    follow(
      ctx.runtime.hub,
      topics.inbox(ctx.player.id),
      signal,
      changesOf(() => getInbox(ctx.runtime, ctx.player)),
    ),
  ),
  clear: playerProcedure
    .input(ref.partial())
    .mutation(({ ctx, input }) => clearResults(ctx.runtime, ctx.player, input.id)),
});
