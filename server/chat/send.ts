import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { chatMessages, lobbies } from "@/db/schema";
import type { Player } from "../accounts/player";
import { topics } from "../realtime/signals";
import type { Runtime } from "../runtime";
import { requireMember } from "./read";

const MOST_CHARACTERS = 500;

/** Controls, halves of surrogate pairs, and the marks that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

export const messageText = z
  .string()
  .transform((text) => text.replace(/\s+/gu, " ").replace(UNPRINTABLE, "").trim())
  .refine((text) => text.length > 0, "Type a message first.")
  .refine((text) => text.length <= MOST_CHARACTERS, `A message has at most ${MOST_CHARACTERS} characters.`);

export async function sendMessage(
  { db, hub, limits }: Runtime,
  player: Player,
  { id, text }: { id: string; text: string },
): Promise<{ number: number }> {
  await limits.spend("chat", player.id);
  await requireMember(db, player, id);
  const sent = await db.transaction(async (tx) => {
    // Counting under the lobby's lock numbers messages in commit order, so a reader can never skip one.
    const [{ number }] = await tx
      .update(lobbies)
      .set({ messageCount: sql`${lobbies.messageCount} + 1` })
      .where(eq(lobbies.id, id))
      .returning({ number: lobbies.messageCount });
    await tx.insert(chatMessages).values({ lobbyId: id, number, userId: player.id, text });
    return { number };
  });
  hub.publish(topics.chat(id));
  return sent;
}
