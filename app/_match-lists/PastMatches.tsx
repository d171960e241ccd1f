import clsx from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { gameOf } from "../_catalog/catalog";
import { formatNumber, listed, ordinal } from "../_lib/format";
import type { Outputs } from "../_lib/trpc";
import { RatingChange } from "../_rankings/ratings";
import { Day } from "../_ui/Day";

type Match = Outputs["profile"]["history"]["matches"][number];

function PastMatch({ match, withGame }: { match: Match; withGame: boolean }): ReactNode {
  const { id, game, mode, daily, rivals, summary, seats, place, won, drawn, score, ranked, rating, finishedAt } = match;
  const { title, modes, scoreLabel } = gameOf(game);
  const terms = daily ? `Daily · ${summary}` : summary;
  const row = (
    <div className="flex items-center gap-3 px-4 py-2.5">
      <span className={clsx("w-11 shrink-0 font-bold", won ? "text-good" : "text-soft")}>
        {won ? "Won" : drawn ? "Draw" : seats > 2 && place > 1 ? ordinal(place) : "Lost"}
      </span>
      <div className="min-w-0 flex-1">
        <p className="truncate font-semibold">
          {withGame && `${title} · `}
          {seats === 1 ? terms : id === null ? "A private match" : `With ${listed(rivals)}`}
        </p>
        <p className="truncate text-sm text-soft">
          {scoreLabel} {formatNumber(score)} · <Day iso={finishedAt} />
          {seats > 1 && ` · ${modes[mode].title}${summary && ` · ${summary}`}`}
        </p>
      </div>
      {!ranked && <span className="tag">Unranked</span>}
      {rating && <RatingChange {...rating} />}
    </div>
  );
  if (id === null) return row;
  return (
    <Link href={`/matches/${id}`} prefetch={false} className="block -outline-offset-2 hover:bg-well/50">
      {row}
    </Link>
  );
}

interface Props {
  label: string;
  matches: Match[];
  className?: string;
  /** Where the list is of more than one game. */
  withGame?: boolean;
}

export function PastMatches({ label, matches, className, withGame = false }: Props): ReactNode {
  return (
    <ol aria-label={label} className={clsx("divide-y divide-line", className)}>
      {matches.map((match, index) => (
        <li key={index}>
          <PastMatch match={match} withGame={withGame} />
        </li>
      ))}
    </ol>
  );
}
