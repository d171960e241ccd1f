import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { ChatPanel } from "../_lobby/Chat";
import type { Chat } from "../_lobby/useChat";

/** A match's chat, with a switch where its players have the spectators' as well. */
export function Chats({ matchId, chats }: { matchId: string; chats: Chat[] }): ReactNode {
  const t = useTranslations("chat");
  const [room, setRoom] = useState(chats[0].room);
  const shown = chats.find((chat) => chat.room === room) ?? chats[0];
  return (
    <>
      {chats.length > 1 && (
        <div role="group" aria-label={t("rooms")} className="flex gap-1 border-b border-line px-2 py-1">
          {chats.map((chat) => (
            <button
              key={chat.room}
              aria-pressed={chat === shown}
              className="rounded-full px-3 py-1 text-sm font-semibold text-soft aria-pressed:bg-ink aria-pressed:text-paper"
              onClick={() => setRoom(chat.room)}
            >
              {t(chat.room === matchId ? "spectators" : "players")}
              {chat !== shown && chat.unread > 0 && (
                <span className="text-danger"> · {t("newCount", { count: chat.unread })}</span>
              )}
            </button>
          ))}
        </div>
      )}
      <ChatPanel key={shown.room} chat={shown} />
    </>
  );
}
