import { z } from "zod";
import { newName } from "../accounts/names";
import { newPassword } from "../accounts/passwords";
import { register } from "../accounts/register";
import { listSignIns, revokeSignIn } from "../accounts/sign-ins";
import { ref } from "./inputs";
import { playerProcedure, publicProcedure, router } from "./trpc";

export const accountRouter = router({
  register: publicProcedure
    .input(z.object({ name: newName, password: newPassword }))
    .mutation(({ ctx, input }) => register(ctx.runtime, ctx.address, input)),
  me: publicProcedure.query(({ ctx }) => ctx.player && { name: ctx.player.name }),
  signIns: playerProcedure.query(({ ctx }) => listSignIns(ctx.runtime, ctx.player)),
  revoke: playerProcedure.input(ref).mutation(({ ctx, input }) => revokeSignIn(ctx.runtime, ctx.player.id, input.id)),
});
