import { z } from "zod";
import { changePassword, recover, renewRecoveryCode } from "../accounts/change-password";
import { accountData, accountMatches } from "../accounts/data";
import { deleteAccount } from "../accounts/delete";
import { takeGuestGames } from "../accounts/guest-games";
import { renameGuest } from "../accounts/guests";
import { getMe } from "../accounts/me";
import { newName } from "../accounts/names";
import { newPassword } from "../accounts/passwords";
import { register } from "../accounts/register";
import { listSignIns, revokeSignIns } from "../accounts/sign-ins";
import { listBlocked } from "../moderation/blocks";
import { getDoors } from "../moderation/doors";
import { id, named, ref } from "./inputs";
import { longListOf, memberProcedure, metered, playerProcedure, publicProcedure, router } from "./trpc";

/** Left out by an account that has none. */
const knownPassword = z.string().max(1000).default("");

export const accountRouter = router({
  doors: publicProcedure.query(({ ctx }) => getDoors(ctx.runtime)),
  register: publicProcedure
    .input(z.object({ name: newName, password: newPassword }))
    .mutation(({ ctx, input }) => register(ctx.runtime, ctx, input)),
  recover: publicProcedure
    .input(named.extend({ code: z.string().max(100), password: newPassword }))
    .mutation(({ ctx, input }) => recover(ctx.runtime, ctx.address, input)),
  me: publicProcedure.query(({ ctx }) => getMe(ctx.runtime, ctx.player)),
  rename: playerProcedure
    .input(z.object({ name: newName }))
    .mutation(({ ctx, input }) => renameGuest(ctx.runtime, ctx.player, input.name)),
  takeGuestGames: memberProcedure.mutation(({ ctx }) => takeGuestGames(ctx.runtime, ctx.player)),

  signIns: playerProcedure.query(({ ctx }) => listSignIns(ctx.runtime, ctx.player)),
  revoke: playerProcedure
    .input(ref)
    .mutation(({ ctx, input }) => revokeSignIns(ctx.runtime, ctx.player.id, { only: input.id })),
  changePassword: memberProcedure
    .input(z.object({ current: knownPassword, password: newPassword }))
    .mutation(({ ctx, input }) => changePassword(ctx.runtime, ctx.player, input)),
  renewRecoveryCode: memberProcedure
    .input(z.object({ password: knownPassword }))
    .mutation(({ ctx, input }) => renewRecoveryCode(ctx.runtime, ctx.player, input.password)),

  blocked: playerProcedure.query(({ ctx }) => listBlocked(ctx.runtime, ctx.player)),
  data: playerProcedure.query(({ ctx }) => accountData(ctx.runtime, ctx.player, longListOf(ctx))),
  matches: playerProcedure
    .use(metered("lookup"))
    .input(z.object({ cursor: id.nullish() }))
    .query(({ ctx, input }) => accountMatches(ctx.runtime, ctx.player, input.cursor, longListOf(ctx))),
  delete: playerProcedure
    .input(z.object({ password: knownPassword }))
    .mutation(({ ctx, input }) => deleteAccount(ctx.runtime, ctx.player, input.password)),
});
