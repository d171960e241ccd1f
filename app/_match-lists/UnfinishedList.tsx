"use client";

import clsx from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { gameOf } from "../_catalog/catalog";
import { formatNumber, listed } from "../_lib/format";
import { trpc, type Outputs } from "../_lib/trpc";
import { usePolling } from "../_lib/usePolling";
import { Empty } from "../_ui/Section";
import { GameRow } from "./GameRow";

type Matches = Outputs["match"]["unfinished"];

const STANDS: Record<Matches[number]["stands"], { label: string; urgent?: true }> = {
  "your-turn": { label: "Your turn", urgent: true },
  unopened: { label: "Waiting for you", urgent: true },
  "asked-to-resume": { label: "Asked to resume", urgent: true },
  "in-play": { label: "In play" },
  "their-turn": { label: "Their turn" },
  paused: { label: "Saved" },
};

export function UnfinishedList({ initial }: { initial: Matches }): ReactNode {
  const utils = trpc.useUtils();
  const refetchInterval = usePolling(
    trpc.match.watchUnfinished.useSubscription(undefined, {
      onData: (data) => utils.match.unfinished.setData(undefined, data),
    }),
  );
  const { data: matches } = trpc.match.unfinished.useQuery(undefined, { initialData: initial, refetchInterval });
  if (matches.length === 0) return <Empty>Nothing is waiting for you. Pick a game to begin.</Empty>;
  return <MatchRows matches={matches} />;
}

export function MatchRows({ matches }: { matches: Matches }): ReactNode {
  return (
    <ul className="card divide-y divide-line overflow-hidden">
      {matches.map(({ id, game, mode, daily, summary, rivals, score, stands }) => (
        <li key={id}>
          <Link href={`/matches/${id}`} prefetch={false} className="block -outline-offset-2 hover:bg-well/50">
            <GameRow
              of={{ game, mode, summary }}
              title={rivals.length > 0 ? `${gameOf(game).title} with ${listed(rivals)}` : gameOf(game).title}
              note={
                rivals.length > 0
                  ? undefined
                  : `${daily ? "Daily · " : ""}${gameOf(game).scoreLabel} ${formatNumber(score)}`
              }
            >
              <span className={clsx("tag", STANDS[stands].urgent && "bg-accent text-on-accent")}>
                {STANDS[stands].label}
              </span>
            </GameRow>
          </Link>
        </li>
      ))}
    </ul>
  );
}
