import { accountRouter } from "./account";
import { adminRouter } from "./admin";
import { chatRouter } from "./chat";
import { dailyRouter } from "./daily";
import { designRouter } from "./design";
import { inboxRouter } from "./inbox";
import { lobbyRouter, pairingRouter } from "./lobby";
import { matchRouter } from "./match";
import { profileRouter } from "./profile";
import { rankingRouter } from "./ranking";
import { saveRouter } from "./save";
import { router } from "./trpc";

export const appRouter = router({
  account: accountRouter,
  lobby: lobbyRouter,
  pairing: pairingRouter,
  chat: chatRouter,
  match: matchRouter,
  save: saveRouter,
  daily: dailyRouter,
  design: designRouter,
  inbox: inboxRouter,
  profile: profileRouter,
  ranking: rankingRouter,
  admin: adminRouter,
});

export type AppRouter = typeof appRouter;
