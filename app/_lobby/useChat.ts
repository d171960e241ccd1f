import { useCallback, useEffect, useEffectEvent, useState } from "react";
import { trpc, type Outputs } from "../_lib/trpc";
import { usePolling } from "../_lib/usePolling";

type Messages = Outputs["chat"]["list"];

export interface Chat {
  room: string;
  messages: Messages;
  unread: number;
  markRead: () => void;
}

const KEPT_MESSAGES = 300;

/** Kept for the tab, so that what was read in the lobby is not unread again in the match. */
function lastRead(key: string): number {
  return typeof window === "undefined" ? 0 : Number(sessionStorage.getItem(key));
}

export function useChat(id: string): Chat {
  const { client } = trpc.useUtils();
  const key = `chat-read-${id}`;
  const [messages, setMessages] = useState<Messages>([]);
  const [read, setRead] = useState(() => lastRead(key));
  const last = messages.at(-1)?.number ?? 0;

  function receive(batch: Messages): void {
    setMessages((before) => {
      const fresh = batch.filter(({ number }) => number > (before.at(-1)?.number ?? 0));
      return fresh.length === 0 ? before : [...before, ...fresh].slice(-KEPT_MESSAGES);
    });
  }

  const pollMs = usePolling(trpc.chat.watch.useSubscription({ id }, { onData: ({ data }) => receive(data) }));
  const poll = useEffectEvent(() => void client.chat.list.query({ id, after: last }).then(receive, () => undefined));
  useEffect(() => {
    if (!pollMs) return;
    const timer = setInterval(() => poll(), pollMs);
    return () => clearInterval(timer);
  }, [pollMs]);

  const markRead = useCallback(() => {
    if (last === 0) return;
    sessionStorage.setItem(key, String(last));
    setRead(last);
  }, [key, last]);

  return {
    room: id,
    messages,
    unread: messages.filter(({ number, mine }) => number > read && !mine).length,
    markRead,
  };
}
