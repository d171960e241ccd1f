import { tracked, type TrackedEnvelope } from "@trpc/server";
import { and, desc, eq, gt, ne } from "drizzle-orm";
import { chatMessages, users } from "@/db/schema";
import type { Player } from "../accounts/player";
import { onSpeakingTerms } from "../moderation/blocks";
import { follow } from "../realtime/follow";
import { topics } from "../realtime/signals";
import type { Runtime } from "../runtime";
import { requireRoom } from "./rooms";

const MOST_MESSAGES = 100;

export interface Message {
  number: number;
  name: string;
  mine: boolean;
  text: string;
  sentAt: string;
}

/** The latest messages after number `after`, oldest first. */
export async function listMessages({ db }: Runtime, player: Player, room: string, after: number): Promise<Message[]> {
  await requireRoom(db, player, room);
  const rows = await db
    .select({ message: chatMessages, name: users.name })
    .from(chatMessages)
    .innerJoin(users, eq(users.id, chatMessages.userId))
    .where(
      and(
        eq(chatMessages.room, room),
        gt(chatMessages.number, after),
        ne(chatMessages.text, ""),
        onSpeakingTerms(player.id, chatMessages.userId),
      ),
    )
    .orderBy(desc(chatMessages.number))
    .limit(MOST_MESSAGES);
  return rows.reverse().map(({ message: { number, userId, text, sentAt }, name }) => ({
    number,
    name,
    mine: userId === player.id,
    text,
    sentAt: sentAt.toISOString(),
  }));
}

/** Batches of new messages, each tracked by the number of its last. */
export function watchChat(
  runtime: Runtime,
  player: Player,
  room: string,
  after: number,
  abort?: AbortSignal,
): AsyncIterable<TrackedEnvelope<Message[]>> {
  let last = after;
  return follow(runtime.hub, topics.chat(room), abort, {
    async read() {
      const messages = await listMessages(runtime, player, room, last);
      if (messages.length === 0) return [];
      last = messages[messages.length - 1].number;
      return [tracked(String(last), messages)];
    },
  });
}
