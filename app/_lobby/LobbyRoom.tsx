"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import { useEffect, type ComponentProps, type ReactNode } from "react";
import { Message } from "../_components/Message";
import { PlayerLink } from "../_components/PlayerLink";
import { Token } from "../_components/Token";
import { accentOf, gameOf } from "../_games/catalog";
import { useHydrated } from "../_lib/browser";
import { counted } from "../_lib/format";
import { signInPath } from "../_lib/paths";
import { trpc } from "../_lib/trpc";
import { useViewer } from "../_lib/viewer";
import { ChatPanel } from "./Chat";
import { Invite } from "./Invite";
import { useChat } from "./useChat";
import { useLobby, type Lobby } from "./useLobby";

function Seats({ lobby }: { lobby: Lobby }): ReactNode {
  return (
    <ol aria-label="Seats" className="grid gap-2 sm:grid-cols-2">
      {Array.from({ length: lobby.seats }, (_, seat) => {
        const member = lobby.members.at(seat);
        return member ? (
          <li key={seat} className="flex h-12 min-w-0 items-center gap-2 rounded-lg bg-well/60 px-3">
            <Token seat={seat} />
            <PlayerLink name={member.name} />
            {member.mine && <span className="tag">You</span>}
            {!member.mine && !member.connected && <span className="tag">Away</span>}
          </li>
        ) : (
          <li
            key={seat}
            className="flex h-12 items-center rounded-lg border border-dashed border-soft/50 px-3 text-soft"
          >
            Empty seat
          </li>
        );
      })}
    </ol>
  );
}

function Door({ lobby: { id, seated, status } }: { lobby: Lobby }): ReactNode {
  const viewer = useViewer();
  const router = useRouter();
  const hydrated = useHydrated();
  const join = trpc.lobby.join.useMutation();
  const leave = trpc.lobby.leave.useMutation({ onSuccess: () => router.push("/lobbies") });
  const busy = !hydrated || status !== "open" || join.isPending || leave.isPending;
  if (!viewer)
    return (
      <Link href={signInPath(`/lobbies/${id}`)} className="button primary">
        Sign in to join
      </Link>
    );
  if (seated)
    return (
      <button className="button" disabled={busy} onClick={() => leave.mutate({ id })}>
        Leave
      </button>
    );
  return (
    <button className="button primary" disabled={busy} onClick={() => join.mutate({ id })}>
      Join
    </button>
  );
}

function LobbyChat({ id }: { id: string }): ReactNode {
  return <ChatPanel chat={useChat(id)} />;
}

export function LobbyRoom({ initial, invite }: { initial: Lobby; invite: ComponentProps<typeof Invite> }): ReactNode {
  const lobby = useLobby(initial);
  const router = useRouter();
  const { id, game, mode, status, matchId, seated } = lobby;
  const { title, Art, modes } = gameOf(game);

  useEffect(() => {
    if (matchId) router.replace(`/matches/${matchId}`);
  }, [matchId, router]);

  if (status === "closed" || (status === "started" && !matchId)) {
    const closed = status === "closed";
    return (
      <Message
        title={closed ? "This lobby has closed" : "This lobby is full"}
        text={closed ? "Everyone has left it." : "Its match has begun without you."}
      >
        <Link href="/lobbies" className="button primary">
          See open lobbies
        </Link>
      </Message>
    );
  }

  return (
    <main className="page grid items-start gap-5 md:grid-cols-[1fr_20rem]" style={accentOf(game)}>
      <div className="card grid min-w-0 grid-cols-1 gap-5 p-5">
        <div className="flex items-center gap-4">
          <Art className="size-16 shrink-0" />
          <div>
            <h1 className="text-2xl sm:text-3xl">{title}</h1>
            <p className="text-soft">
              {modes[mode].title} · {lobby.summary}
            </p>
          </div>
        </div>
        <p role="status" className="font-semibold text-accent">
          {status === "open"
            ? `Waiting for ${counted(lobby.seats - lobby.members.length, "more player")}. The match starts by itself.`
            : "Starting the match…"}
        </p>
        <Seats lobby={lobby} />
        {seated && <Invite {...invite} />}
        <div className="flex items-center justify-between border-t border-line pt-5">
          <Link href={`/games/${game}/how-to-play`} className="link">
            How to play
          </Link>
          <Door lobby={lobby} />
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
