import { and, desc, eq, gt } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { chatMessages, users } from "@/db/schema";
import type { Player } from "../accounts/player";
import { refused } from "../errors";
import { isMember, loadLobby } from "../lobbies/record";
import { follow } from "../realtime/follow";
import { topics } from "../realtime/signals";
import type { Runtime } from "../runtime";

const MOST_MESSAGES = 100;

export interface Message {
  number: number;
  name: string;
  mine: boolean;
  text: string;
  sentAt: string;
}

export async function requireMember(db: Db, player: Player, lobbyId: string): Promise<void> {
  if (!isMember(await loadLobby(db, lobbyId), player)) throw refused("not-in-lobby");
}

/** The latest messages after number `after`, oldest first. */
export async function listMessages(
  { db }: Runtime,
  player: Player,
  lobbyId: string,
  after: number,
): Promise<Message[]> {
  await requireMember(db, player, lobbyId);
  const rows = await db
    .select({ message: chatMessages, name: users.name })
    .from(chatMessages)
    .innerJoin(users, eq(users.id, chatMessages.userId))
    .where(and(eq(chatMessages.lobbyId, lobbyId), gt(chatMessages.number, after)))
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

/** Batches of new messages, each with the number of its last. */
export async function* watchChat(
  runtime: Runtime,
  player: Player,
  lobbyId: string,
  after: number,
  abort?: AbortSignal,
): AsyncGenerator<{ last: number; messages: Message[] }> {
  let last = after;
  for await (const _ of follow(runtime.hub, topics.chat(lobbyId), abort)) {
    const messages = await listMessages(runtime, player, lobbyId, last);
    if (messages.length === 0) continue;
    last = messages[messages.length - 1].number;
    yield { last, messages };
  }
}
