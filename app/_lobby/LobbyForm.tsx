"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { Choice } from "../_components/Choice";
import { accentOf, gameOf } from "../_games/catalog";
import { screensOf } from "../_games/screens";
import { useHydrated } from "../_lib/browser";
import { messageOf, trpc } from "../_lib/trpc";

export interface LobbyMode {
  id: string;
  game: string;
  seats: { min: number; max: number };
}

const VISIBILITIES = [
  { value: "public", label: "Anyone" },
  { value: "link", label: "Only by link" },
] as const;

export function LobbyForm({ modes, first }: { modes: LobbyMode[]; first: LobbyMode }): ReactNode {
  const router = useRouter();
  const hydrated = useHydrated();
  const [terms, setTerms] = useState({ mode: first, seats: first.seats.min, options: {} });
  const [visibility, setVisibility] = useState<"public" | "link">("public");
  const create = trpc.lobby.create.useMutation({
    meta: { showsItsError: true },
    onSuccess: ({ id }) => router.push(`/lobbies/${id}`),
  });

  const { mode, seats, options } = terms;
  const { Options } = screensOf(mode.game).modes[mode.id];
  const seatCounts = Array.from({ length: mode.seats.max - mode.seats.min + 1 }, (_, extra) => mode.seats.min + extra);

  function choose(test: (candidate: LobbyMode) => boolean): void {
    const chosen = modes.find(test) ?? mode;
    setTerms({ mode: chosen, seats: chosen.seats.min, options: {} });
    create.reset();
  }

  return (
    <form
      className="card p-5"
      style={accentOf(mode.game)}
      onSubmit={(event) => {
        event.preventDefault();
        create.mutate({ mode: mode.id, seats, options, visibility });
      }}
    >
      <fieldset disabled={!hydrated} className="grid min-w-0 gap-5">
        <Choice
          label="Game"
          options={[...new Set(modes.map(({ game }) => game))].map((game) => ({
            value: game,
            label: gameOf(game).title,
          }))}
          value={mode.game}
          onChange={(game) => choose((candidate) => candidate.game === game)}
        />
        <Choice
          label="Mode"
          hint={gameOf(mode.game).modes[mode.id].blurb}
          options={modes
            .filter(({ game }) => game === mode.game)
            .map(({ id, game }) => ({ value: id, label: gameOf(game).modes[id].title }))}
          value={mode.id}
          onChange={(id) => choose((candidate) => candidate.id === id)}
        />
        {Options && (
          <Options key={mode.id} value={options} onChange={(changed) => setTerms({ ...terms, options: changed })} />
        )}
        <Choice
          label="Players"
          options={seatCounts.map((count) => ({ value: count, label: String(count) }))}
          value={seats}
          onChange={(count) => setTerms({ ...terms, seats: count })}
        />
        <Choice label="Who can join" options={VISIBILITIES} value={visibility} onChange={setVisibility} />
        {create.error && (
          <p role="alert" className="font-medium text-danger">
            {messageOf(create.error)}
          </p>
        )}
        <div className="flex items-center justify-between border-t border-line pt-5">
          <Link href={`/games/${mode.game}/how-to-play`} className="link">
            How to play
          </Link>
          <button className="button primary" disabled={create.isPending || create.isSuccess}>
            Create lobby
          </button>
        </div>
      </fieldset>
    </form>
  );
}
