import { eq } from "drizzle-orm";
import { designs as table } from "@/db/schema";
import type { Feature } from "@/server/core/runtime";
import { deleteOwnRows } from "@/server/core/users/own-rows";
import { countDesigns, listDesigns } from "./designs";

export const designs: Feature = (runtime) => ({
  accountErased: (tx, userId) => deleteOwnRows(tx, userId, table),
  accountExported: async (player) => ({ designs: await listDesigns(runtime, player) }),
  async guestMerged(tx, guest, account) {
    await tx.update(table).set({ userId: account.id }).where(eq(table.userId, guest.id));
    runtime.limits.requireWithin("designs", await countDesigns(tx, account.id));
  },
});
