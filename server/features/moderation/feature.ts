import { and, eq, ne, or } from "drizzle-orm";
import { reports, users } from "@/db/schema";
import type { Feature } from "@/server/core/runtime";

export const moderation: Feature = ({ db }) => ({
  accountErased: (tx, userId) =>
    tx.delete(reports).where(or(eq(reports.userId, userId), eq(reports.reporterId, userId))),

  // Reports about the player are left out, since they would tell who made them.
  accountExported: async (player) => ({
    reports: await db
      .select({ about: users.name, reason: reports.reason, createdAt: reports.createdAt })
      .from(reports)
      .innerJoin(users, eq(users.id, reports.userId))
      .where(eq(reports.reporterId, player.id)),
  }),

  async guestMerged(tx, { id: from }, { id: to }) {
    await tx
      .update(reports)
      .set({ userId: to })
      .where(and(eq(reports.userId, from), ne(reports.reporterId, to)));
    await tx
      .update(reports)
      .set({ reporterId: to })
      .where(and(eq(reports.reporterId, from), ne(reports.userId, to)));
  },
});
