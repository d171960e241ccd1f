import clsx from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { Day } from "@/app/_components/Day";
import { accentOf, gameOf } from "@/app/_games/catalog";
import { formatNumber, formatRatingChange, formatValue, listed, ordinal } from "@/app/_lib/format";
import type { Outputs } from "@/app/_lib/trpc";

type Record = Outputs["profile"]["get"]["games"][number];

function Recent({ match, scoreLabel }: { match: Record["recent"][number]; scoreLabel: string }): ReactNode {
  const { id, rivals, summary, seats, place, won, score, ranked, rating, finishedAt } = match;
  const row = (
    <div className="flex items-center gap-3 px-4 py-2.5">
      <span className={clsx("w-11 shrink-0 font-bold", won ? "text-good" : "text-soft")}>
        {won ? "Won" : seats > 2 ? ordinal(place) : "Lost"}
      </span>
      <div className="min-w-0 flex-1">
        <p className="truncate font-semibold">
          {id === null ? "A private match" : rivals.length > 0 ? `Against ${listed(rivals)}` : summary}
        </p>
        <p className="truncate text-sm text-soft">
          {scoreLabel} {formatNumber(score)} · <Day iso={finishedAt} />
          {seats > 1 && ` · ${summary}`}
        </p>
      </div>
      {!ranked && <span className="tag">Unranked</span>}
      {rating && (
        <span className={clsx("font-bold", rating.after < rating.before ? "text-danger" : "text-good")}>
          {formatRatingChange(rating)}
        </span>
      )}
    </div>
  );
  return (
    <li>
      {id === null ? (
        row
      ) : (
        <Link href={`/matches/${id}`} prefetch={false} className="block -outline-offset-2 hover:bg-well/50">
          {row}
        </Link>
      )}
    </li>
  );
}

export function GameRecord({
  record: { game, played, wins, losses, unranked, ratings, bests, recent },
}: {
  record: Record;
}): ReactNode {
  const { title, Art, href, scoreLabel } = gameOf(game);
  const totals = Object.entries({ Played: played, Wins: wins, Losses: losses });
  return (
    <section aria-label={title} className="card overflow-hidden" style={accentOf(game)}>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 bg-accent/10 p-4">
        <Art className="size-11" />
        <h2 className="flex-1 text-2xl whitespace-nowrap">{title}</h2>
        <dl className="flex gap-6 text-center max-sm:w-full max-sm:justify-around">
          {totals.map(([label, value]) => (
            <div key={label}>
              <dt className="text-xs font-semibold text-soft">{label}</dt>
              <dd className="text-xl leading-tight font-bold">{formatNumber(value)}</dd>
            </div>
          ))}
        </dl>
      </div>
      {played === 0 ? (
        <p className="p-4 text-soft">
          No finished matches yet.{" "}
          <Link href={href} className="link text-ink">
            Play {title}
          </Link>
        </p>
      ) : (
        <div className="grid grid-cols-1 md:grid-cols-[20rem_minmax(0,1fr)]">
          <div className="border-line p-4 text-sm max-md:border-b md:border-r">
            <dl className="grid gap-2">
              {[...ratings, ...bests].map(({ board, value, rank, provisional }) => (
                <div key={board.id} className="flex items-baseline gap-2">
                  <dt className="flex-1">
                    <Link href={`/rankings?board=${board.id}`} className="link">
                      {board.title}
                    </Link>
                  </dt>
                  <dd className="text-base font-bold">
                    {formatValue(board, value)}
                    {provisional && (
                      <abbr title="provisional" className="no-underline">
                        ?
                      </abbr>
                    )}
                  </dd>
                  <dd className="min-w-8 text-right text-soft">{rank && ordinal(rank)}</dd>
                </div>
              ))}
            </dl>
            {ratings.length + bests.length === 0 && <p className="text-soft">Not in the rankings yet.</p>}
            {unranked > 0 && (
              <p className="mt-2 text-soft">
                Unranked: {formatNumber(unranked)} of {formatNumber(played)} played.
              </p>
            )}
          </div>
          <ol aria-label="Recent matches" className="divide-y divide-line">
            {recent.map((match, index) => (
              <Recent key={index} match={match} scoreLabel={scoreLabel} />
            ))}
          </ol>
        </div>
      )}
    </section>
  );
}
