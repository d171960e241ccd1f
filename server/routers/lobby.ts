import { z } from "zod";
import { createLobby } from "../lobbies/create";
import { joinLobby } from "../lobbies/join";
import { leaveLobby } from "../lobbies/leave";
import { getLobby, listLobbies, watchLobby } from "../lobbies/read";
import { voteRematch } from "../lobbies/rematch";
import { followValue } from "../realtime/follow";
import { topics } from "../realtime/signals";
import { ballot, id, ref } from "./inputs";
import { playerProcedure, publicProcedure, router } from "./trpc";

const newLobby = z.object({
  mode: id,
  seats: z.int32(),
  options: z.unknown().optional(),
  visibility: z.enum(["public", "link"]).default("public"),
});

export const lobbyRouter = router({
  create: playerProcedure.input(newLobby).mutation(({ ctx, input }) => createLobby(ctx.runtime, ctx.player, input)),
  join: playerProcedure.input(ref).mutation(({ ctx, input }) => joinLobby(ctx.runtime, ctx.player, input.id)),
  leave: playerProcedure.input(ref).mutation(({ ctx, input }) => leaveLobby(ctx.runtime, ctx.player, input.id)),
  rematch: playerProcedure.input(ballot).mutation(({ ctx, input }) => voteRematch(ctx.runtime, ctx.player, input)),
  get: publicProcedure.input(ref).query(({ ctx, input }) => getLobby(ctx.runtime, ctx.player, input.id)),
  watch: publicProcedure
    .input(ref)
    .subscription(({ ctx, input, signal }) => watchLobby(ctx.runtime, ctx.player, input.id, signal)),
  list: publicProcedure.query(({ ctx }) => listLobbies(ctx.runtime, ctx.player)),
  watchList: publicProcedure.subscription(({ ctx, signal }) =>
    followValue(ctx.runtime.hub, topics.lobbyList, signal, () => listLobbies(ctx.runtime, ctx.player)),
  ),
});
