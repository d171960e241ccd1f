"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import { useDeferredValue, useState, type ReactNode } from "react";
import { accentOf, gameOf } from "../../_catalog/catalog";
import { screensOfMode } from "../../_games/screens";
import { useHydrated } from "../../_lib/browser";
import type { ModeFacts } from "../../_lib/modes";
import { messageOf, trpc } from "../../_lib/trpc";
import { useAsPlayer, useViewer } from "../../_lib/viewer";
import { Audience } from "../../_lobby/Audience";
import { Opponents, requestOf, type Company } from "../../_lobby/Opponents";
import { Choice } from "../../_ui/Choice";
import { Problem } from "../../_ui/Problem";

interface Props {
  modes: ModeFacts[];
  first: { mode: ModeFacts; options: object; kind: Company["kind"]; names: string[] };
  /** Set for a challenge. */
  rival?: string;
}

const within = ({ min, max }: ModeFacts["seats"], seats: number): number => Math.min(max, Math.max(min, seats));

export function LobbyForm({ modes, first, rival }: Props): ReactNode {
  const router = useRouter();
  const viewer = useViewer();
  const asPlayer = useAsPlayer();
  const hydrated = useHydrated();
  const [{ mode, options }, setTerms] = useState<Pick<Props["first"], "mode" | "options">>(first);
  const [company, setCompany] = useState<Company>({
    // Whoever brings names has come to add someone, so a seat is left for that.
    seats: within(mode.seats, Math.max(first.names.length, first.names.filter(Boolean).length + 1)),
    kind: first.kind,
    level: "regular",
    names: first.names.some(Boolean) ? first.names : [viewer && !viewer.guest ? viewer.name : ""],
    botsInBlanks: false,
    visibility: "public",
  });
  const open = { meta: { showsItsError: true }, onSuccess: ({ id }: { id: string }) => router.push(`/lobbies/${id}`) };
  const create = trpc.lobby.create.useMutation(open);
  const challenge = trpc.lobby.challenge.useMutation(open);
  const sent = rival ? challenge : create;
  // Another mode's options may have to be fetched, and the choice of it must not wait for them.
  const Options =
    useDeferredValue(mode.id) === mode.id ? screensOfMode({ game: mode.game, mode: mode.id }).Options : undefined;
  const request = requestOf(company);
  const full = (request.names?.length ?? 1) + (request.bots?.length ?? 0) >= request.seats;

  function choose(test: (candidate: ModeFacts) => boolean): void {
    const chosen = modes.find(test) ?? mode;
    setTerms({ mode: chosen, options: {} });
    const offered = { people: true, bots: chosen.bots, local: chosen.passAndPlay }[company.kind];
    const kind = offered ? company.kind : "people";
    setCompany({
      ...company,
      kind,
      seats: kind === "local" ? within(chosen.seats, company.seats) : chosen.seats.min,
      level: chosen.botsAlike ? "regular" : company.level,
      botsInBlanks: company.botsInBlanks && chosen.bots,
    });
    sent.reset();
  }

  return (
    <form
      className="card p-4 sm:p-5"
      style={accentOf(mode.game)}
      onSubmit={(event) => {
        event.preventDefault();
        const terms = { mode: mode.id, options };
        asPlayer(() =>
          rival
            ? challenge.mutate({ ...terms, name: rival, visibility: company.visibility })
            : create.mutate({ ...terms, ...request }),
        );
      }}
    >
      <fieldset disabled={!hydrated} className="grid min-w-0 grid-cols-1 gap-5">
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
        {!rival && <Opponents mode={mode} value={company} onChange={setCompany} />}
        {rival && (
          <Audience value={company.visibility} onChange={(visibility) => setCompany({ ...company, visibility })} />
        )}
        {Options && (
          <Options
            key={mode.id}
            value={options}
            oneDevice={!rival && company.kind === "local"}
            onChange={(changed) => setTerms({ mode, options: changed })}
          />
        )}
        {(viewer?.guest ?? true) && company.kind === "people" && (
          <p className="text-sm text-soft">You play as a guest, which makes the match unranked.</p>
        )}
        <Problem>{sent.error && messageOf(sent.error)}</Problem>
        <div className="flex items-center justify-between border-t border-line pt-5">
          <Link href={`/games/${mode.game}/how-to-play`} className="link">
            How to play
          </Link>
          <button className="button primary" disabled={sent.isPending || sent.isSuccess}>
            {rival ? "Send challenge" : full ? "Start" : "Create lobby"}
          </button>
        </div>
      </fieldset>
    </form>
  );
}
