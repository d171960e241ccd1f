import { tracked, type TrackedEnvelope } from "@trpc/server";
import { and, desc, eq, getTableColumns, gt, ne, type SQL } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { chatMessages, users } from "@/db/schema";
import type { Player } from "../accounts/player";
import { estrangedFrom, onSpeakingTerms } from "../moderation/blocks";
import { follow, type Once, type Subscriber } from "../realtime/follow";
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

type Row = typeof chatMessages.$inferSelect & { name: string };

/** The latest after number `after`, oldest first. */
async function selectMessages(db: Db, room: string, after: number, shown?: SQL): Promise<Row[]> {
  const rows = await db
    .select({ ...getTableColumns(chatMessages), name: users.name })
    .from(chatMessages)
    .innerJoin(users, eq(users.id, chatMessages.userId))
    .where(and(eq(chatMessages.room, room), gt(chatMessages.number, after), ne(chatMessages.text, ""), shown))
    .orderBy(desc(chatMessages.number))
    .limit(MOST_MESSAGES);
  return rows.reverse();
}

function shownTo(player: Player, rows: Row[]): Message[] {
  return rows.map(({ number, name, userId, text, sentAt }) => ({
    number,
    name,
    mine: userId === player.id,
    text,
    sentAt: sentAt.toISOString(),
  }));
}

/** The latest messages after number `after`, oldest first. */
export async function listMessages({ db }: Runtime, player: Player, room: string, after: number): Promise<Message[]> {
  await requireRoom(db, player, room);
  return shownTo(player, await selectMessages(db, room, after, onSpeakingTerms(player.id, chatMessages.userId)));
}

/** Batches of new messages, each tracked by the number of its last. */
export function watchChat(
  runtime: Runtime,
  player: Player,
  room: string,
  after: number,
  subscriber: Subscriber,
): AsyncIterable<TrackedEnvelope<Message[]>> {
  const { db } = runtime;
  let last = after;
  let caughtUp = false;

  async function readFirst(): Promise<Message[]> {
    const messages = await listMessages(runtime, player, room, last);
    last = messages.at(-1)?.number ?? last;
    caughtUp = true;
    return messages;
  }

  /** The room's watchers share these reads, and each then leaves out those whom they do not speak with. */
  async function readOn(once: Once): Promise<Message[]> {
    await requireRoom(db, player, room, once);
    const rows = await once(`after ${last}`, () => selectMessages(db, room, last));
    const shown: Row[] = [];
    for (const row of rows) {
      const estranged = await once(`blocks ${row.userId}`, () => estrangedFrom(db, row.userId));
      if (!estranged.has(player.id)) shown.push(row);
    }
    last = rows.at(-1)?.number ?? last;
    return shownTo(player, shown);
  }

  return follow(runtime, [topics.chat(room)], subscriber, {
    async read({ once }) {
      const messages = await (caughtUp ? readOn(once) : readFirst());
      return messages.length === 0 ? [] : [tracked(String(messages[messages.length - 1].number), messages)];
    },
  });
}
