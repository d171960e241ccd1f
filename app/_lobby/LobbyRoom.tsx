"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { accentOf, gameOf } from "../_catalog/catalog";
import { counted, isolated } from "../_lib/format";
import { useNudge } from "../_lib/nudge";
import { useViewer, type Viewer } from "../_lib/viewer";
import { Message } from "../_ui/Message";
import { AUDIENCES } from "./Audience";
import { ChatPanel } from "./Chat";
import { Door } from "./Door";
import { Invite, type Invitation } from "./Invite";
import { Seats } from "./Seats";
import { useChat } from "./useChat";
import { useLobby, type Lobby } from "./useLobby";

function LobbyChat({ id }: { id: string }): ReactNode {
  return <ChatPanel chat={useChat(id)} />;
}

function ending({ status, matchId, invited, seated }: Lobby): { title: string; text: string } | null {
  if (status === "closed" && invited)
    return {
      title: "This challenge has closed",
      text: seated ? "That player cannot take it up." : "It was withdrawn.",
    };
  if (status === "closed") return { title: "This lobby has closed", text: "Everyone has left it." };
  if (status === "declined")
    return { title: "Challenge declined", text: `${isolated(invited?.name ?? "")} said not now.` };
  return status === "started" && !matchId
    ? { title: "This lobby is full", text: "Its match has begun without you." }
    : null;
}

function news({ status, removed, invited, members, seats }: Lobby): string {
  if (status !== "open") return "Starting the match…";
  if (removed) return "The host has taken you out of this lobby.";
  if (invited?.mine) return `${isolated(members[0].name)} challenges you.`;
  if (invited) return `Waiting for ${isolated(invited.name)} to accept.`;
  return `Waiting for ${counted(seats - members.length, "more player")}. The match starts by itself.`;
}

/** What the match will be with the viewer in it. */
function ranking({ unranked, seated, invited, status }: Lobby, viewer: Viewer): string {
  if (unranked) return `Unranked: ${unranked}`;
  if (invited || status !== "open") return "Ranked";
  if (seated) return "Ranked, unless a guest or a bot joins";
  return viewer?.guest === false ? "Ranked" : "Unranked if you join as a guest";
}

export function LobbyRoom({
  initial,
  invite,
  joining,
}: {
  initial: Lobby;
  invite: Invitation;
  joining: boolean;
}): ReactNode {
  const lobby = useLobby(initial);
  const viewer = useViewer();
  const router = useRouter();
  const { id, game, mode, matchId, seated, code, visibility } = lobby;
  const { title, Art, modes } = gameOf(game);

  useNudge(seated && matchId ? [matchId] : [], () => `Your match of ${title} has begun`);
  useEffect(() => {
    if (matchId) router.replace(`/matches/${matchId}`);
  }, [matchId, router]);

  const ended = ending(lobby);
  if (ended)
    return (
      <Message {...ended}>
        <Link href="/lobbies" className="button primary">
          See open lobbies
        </Link>
      </Message>
    );

  return (
    <main className="page grid items-start gap-5 md:grid-cols-[1fr_20rem]" style={accentOf(game)}>
      <div className="card grid min-w-0 grid-cols-1 gap-5 p-4 sm:p-5">
        <div className="flex items-center gap-4">
          <Art className="size-16 shrink-0" />
          <div>
            <h1 className="text-2xl sm:text-3xl">{title}</h1>
            <p className="text-soft">
              {modes[mode].title} · {lobby.summary}
            </p>
            <p className="text-sm text-soft">{ranking(lobby, viewer)}</p>
            {lobby.invited && (
              <p className="text-sm text-soft">
                {AUDIENCES[visibility].label}. {AUDIENCES[visibility].text}
              </p>
            )}
          </div>
        </div>
        <p role="status" className="font-semibold text-accent">
          {news(lobby)}
        </p>
        <Seats lobby={lobby} />
        {code && !lobby.invited && <Invite {...invite} code={code} />}
        <div className="flex flex-wrap items-center justify-end gap-2 border-t border-line pt-5">
          <Link href={`/games/${game}/how-to-play`} className="link mr-auto">
            How to play
          </Link>
          <Door lobby={lobby} joining={joining} />
        </div>
      </div>
      {seated && (
        <section aria-label="Chat" className="card flex h-72 flex-col md:h-full md:max-h-[32rem] md:contain-size">
          <LobbyChat id={id} />
        </section>
      )}
    </main>
  );
}
