"use client";

import clsx from "clsx";
import Link from "next/link";
import { useState, type ReactNode } from "react";
import { accentOf, gameOf } from "../../../_catalog/catalog";
import { screensOf, type StillProps } from "../../../_games/screens";
import { formatDuration, formatNumber, isolated, ordinal } from "../../../_lib/format";
import { withQuery } from "../../../_lib/paths";
import type { Snapshot } from "../../../_lib/useMatch";
import { useViewer } from "../../../_lib/viewer";
import { logLines } from "../../../_match/words";
import { Token } from "../../../_players/Token";
import { Proof } from "../../../_replay/Proof";
import { Transport } from "../../../_replay/Transport";
import { useFrames, type Stretch } from "../../../_replay/useFrames";

export function ReplayScreen({ match, first }: { match: Snapshot; first: Stretch }): ReactNode {
  const { id, game, mode, seats, summary, outcome } = match;
  const admin = useViewer()?.admin;
  const [version, setVersion] = useState(0);
  const [followed, setFollowed] = useState(first.seat);
  const { frame, seat, error } = useFrames(match, first, followed, version);
  // The server's mode made this view, so it is the one that the mode's screen expects.
  const Still = screensOf(game).modes[mode].Still as (props: StillProps) => ReactNode;
  const notice = logLines(match, [frame], () => []).at(-1)?.text;

  return (
    <main
      className="mx-auto grid max-w-6xl grid-cols-1 items-start gap-4 p-2 pb-10 wide:grid-cols-[minmax(0,1fr)_min(22rem,42%)] wide:gap-6 wide:p-5"
      style={accentOf(game)}
    >
      <div className="mx-auto w-full max-w-[max(18rem,100dvh-var(--header)-12.5rem)]">
        <Still view={frame.view} events={frame.events} names={seats.map(({ name }) => isolated(name))} seat={seat} />
        <Transport version={version} last={match.version} waiting={frame.version !== version} onSeek={setVersion} />
        <p className={clsx("mt-2 truncate text-center text-sm", error ? "text-danger" : "text-soft")}>
          {error ??
            [`Step ${formatNumber(frame.version)} of ${formatNumber(match.version)}`, formatDuration(frame.at), notice]
              .filter(Boolean)
              .join(" · ")}
        </p>
      </div>
      <div className="grid grid-cols-1 gap-3">
        <section aria-label="Match" className="card grid grid-cols-1 gap-3 p-4">
          <div>
            <h1 className="text-2xl">Replay of {gameOf(game).title}</h1>
            <p className="text-sm text-soft">
              {match.daily ? "Daily" : gameOf(game).modes[mode].title} · {summary}
            </p>
          </div>
          <ol aria-label="Players" className="grid grid-cols-1 gap-1.5">
            {seats.map(({ name }, index) => (
              <li key={index}>
                <button
                  aria-pressed={index === followed}
                  title="See the match from this seat"
                  className="flex w-full items-center gap-2 rounded-lg border-2 border-transparent bg-well/60 px-2.5 py-1.5 aria-pressed:border-accent"
                  onClick={() => setFollowed(index)}
                >
                  <Token seat={index} />
                  <bdi className="truncate font-semibold">{name}</bdi>
                  {seats.length > 1 && outcome?.results.at(index) && (
                    <span className="tag">{ordinal(outcome.results[index].place)}</span>
                  )}
                  <span className="ml-auto font-bold">
                    <span className="sr-only">{gameOf(game).scoreLabel} </span>
                    {formatNumber(frame.scores[index])}
                  </span>
                </button>
              </li>
            ))}
          </ol>
          <p className="hidden text-sm text-soft wide:block">
            <kbd>←</kbd> <kbd>→</kbd> step, <kbd>Space</kbd> plays, <kbd>Home</kbd> and <kbd>End</kbd> jump.
          </p>
          <div className="flex gap-2">
            <Link href={`/matches/${id}`} prefetch={false} className="button flex-1">
              Result
            </Link>
            {admin && seats[followed].account && (
              <Link href={withQuery("/admin", { player: seats[followed].name })} className="button flex-1">
                Moderate
              </Link>
            )}
          </div>
        </section>
        <Proof match={match} />
      </div>
    </main>
  );
}
