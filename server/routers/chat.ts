import { z } from "zod";
import { listMessages, watchChat } from "@/server/features/chat/read";
import { sendMessage } from "@/server/features/chat/send";
import { counter, ref, resumable } from "./inputs";
import { playerProcedure, router, subscriberOf } from "./trpc";
import { typedLine } from "./typed-line";

export const chatRouter = router({
  send: playerProcedure
    .input(ref.extend({ text: typedLine("a message", 500) }))
    .mutation(({ ctx, input }) => sendMessage(ctx.runtime, ctx.player, input)),
  list: playerProcedure
    .input(ref.extend({ after: counter.default(0) }))
    .query(({ ctx, input }) => listMessages(ctx.runtime, ctx.player, input.id, input.after)),
  watch: playerProcedure
    .input(resumable.extend({ resets: z.boolean().default(false) }))
    .subscription(({ ctx, input: { id, lastEventId, resets }, signal }) =>
      watchChat(ctx.runtime, ctx.player, { room: id, after: lastEventId ?? 0, resets }, subscriberOf(ctx, signal)),
    ),
});
