import { CircleHelp, List, MessageCircle } from "lucide-react";
import Link from "next/link";
import { useState, type ReactNode } from "react";
import type { Seat } from "@/games/contract";
import { Drawer } from "../_components/Drawer";
import { Feed } from "../_components/Feed";
import { gameOf } from "../_games/catalog";
import { useWide } from "../_lib/browser";
import type { Session } from "../_lib/useMatch";
import { ChatPanel } from "../_lobby/Chat";
import { useChat, type Chat } from "../_lobby/useChat";
import { useLobby, type Lobby } from "../_lobby/useLobby";
import { ACTION, Actions } from "./Actions";
import { GameOver } from "./GameOver";
import { Layout } from "./Layout";
import { PausedCard } from "./Pause";
import { Players } from "./Players";
import { rematchNews, useFollowRematch } from "./Rematch";
import { TurnBanner } from "./TurnBanner";
import { headline, type Line } from "./words";

interface Props {
  session: Omit<Session, "act">;
  /** Null for a spectator. */
  lobby: Lobby | null;
  board: ReactNode;
  controls: ReactNode;
  controlsHeight: string;
  lines: Line[];
  /** Shown in place of the last line of the log. */
  news?: string;
  scoreOf: (seat: Seat) => ReactNode;
  /** The board is still showing the last move, so the result must not cover it yet. */
  animating?: boolean;
}

function tabTitle({ match, entries, myTurn }: Props["session"]): string {
  const moved = match.status === "playing" && entries.at(-1)?.events.length;
  const notice = myTurn ? "● Your turn" : moved ? `Move made · ${headline(match)}` : headline(match);
  return `${notice} · ${gameOf(match.game).title}`;
}

function ChatDrawer({ chat, aside }: { chat: Chat; aside: string }): ReactNode {
  const trigger = (
    <button className={ACTION}>
      <MessageCircle aria-hidden /> Chat
      {chat.unread > 0 && (
        <span className="absolute -top-2 -right-1 min-w-5 rounded-full bg-danger px-1 text-xs leading-5 text-on-accent">
          {chat.unread}
          <span className="sr-only"> unread</span>
        </span>
      )}
    </button>
  );
  return (
    <Drawer title="Chat" aside={aside} trigger={trigger}>
      <ChatPanel chat={chat} />
    </Drawer>
  );
}

function Room({
  session,
  lobby,
  chat,
  lines,
  news,
  animating,
  scoreOf,
  ...stage
}: Props & { chat: Chat | null }): ReactNode {
  const { match } = session;
  const wide = useWide();
  const [dismissed, setDismissed] = useState(false);
  const over = match.status === "finished" && !animating;
  const title = headline(match);
  const offer = over && lobby?.matchId === match.id ? rematchNews(lobby) : null;

  const log = (
    <Feed label="Moves" empty="No moves yet.">
      {lines.map(({ key, text }) => (
        <li key={key}>{text}</li>
      ))}
    </Feed>
  );
  const about = (
    <div className="flex items-center gap-2 border-b border-line px-4 py-1.5 text-sm text-soft">
      <span className="flex-1 truncate">{match.summary}</span>
      <Link
        href={`/games/${match.game}/how-to-play`}
        target="_blank"
        aria-label="How to play"
        title="How to play"
        className="p-1"
      >
        <CircleHelp className="size-4" aria-hidden />
      </Link>
    </div>
  );

  return (
    <Layout
      {...stage}
      above={
        <>
          <title>{tabTitle(session)}</title>
          <TurnBanner session={session} title={title} news={offer ?? news ?? lines.at(-1)?.text ?? match.summary} />
          <Players session={session} scoreOf={scoreOf} />
        </>
      }
      overlay={
        match.status === "paused" ? (
          <PausedCard session={session} />
        ) : (
          over && !dismissed && <GameOver match={match} lobby={lobby} onDismiss={() => setDismissed(true)} />
        )
      }
      below={
        <>
          <Actions session={session} onShowResults={() => setDismissed(false)}>
            <div className="contents wide:hidden">
              {!wide && (
                <Drawer
                  title="Moves"
                  aside={title}
                  trigger={
                    <button className={ACTION}>
                      <List aria-hidden /> Moves
                    </button>
                  }
                >
                  {about}
                  {log}
                </Drawer>
              )}
              {!wide && chat && <ChatDrawer chat={chat} aside={title} />}
            </div>
          </Actions>
          <section aria-label="Log" className="card hidden min-h-28 flex-2 flex-col contain-size wide:flex">
            {wide && about}
            {wide && log}
          </section>
          {chat && (
            <section aria-label="Chat" className="card hidden min-h-32 flex-2 flex-col contain-size wide:flex">
              {wide && <ChatPanel chat={chat} />}
            </section>
          )}
        </>
      }
    />
  );
}

function PlayersRoom({ lobby: initial, ...props }: Props & { lobby: Lobby }): ReactNode {
  const lobby = useLobby(initial);
  useFollowRematch(lobby, props.session.match.id);
  return <Room {...props} lobby={lobby} chat={useChat(lobby.id)} />;
}

/** All that surrounds the board in a match between people: turn, players, log, chat, pause and result. */
export function Table({ lobby, ...props }: Props): ReactNode {
  return lobby ? <PlayersRoom {...props} lobby={lobby} /> : <Room {...props} lobby={null} chat={null} />;
}
