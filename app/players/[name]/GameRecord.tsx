import Link from "next/link";
import type { ReactNode } from "react";
import { accentOf, gameOf } from "@/app/_catalog/catalog";
import { counted, formatNumber, formatValue, ordinal } from "@/app/_lib/format";
import { PastMatches } from "@/app/_match-lists/PastMatches";
import { Provisional } from "@/app/_rankings/ratings";
import type { Profile } from "./profile";
import { RatingChart } from "./RatingChart";

interface Props {
  record: Profile["games"][number];
  headToHead: NonNullable<Profile["toViewer"]>["headToHead"][number] | undefined;
  historyPath: string;
}

function Standings({ record: { ratings, bests } }: Pick<Props, "record">): ReactNode {
  if (ratings.length + bests.length === 0) return <p className="text-soft">Not in the rankings yet.</p>;
  return (
    <dl className="grid gap-2">
      {[...ratings, ...bests].map(({ board, value, rank, provisional }) => (
        <div key={board.id} className="flex items-baseline gap-2">
          <dt className="flex-1">
            <Link href={`/rankings?board=${board.id}`} prefetch={false} className="link">
              {board.title}
            </Link>
          </dt>
          <dd className="text-base font-bold">
            {formatValue(board, value)}
            {provisional && <Provisional />}
          </dd>
          <dd className="min-w-8 text-right text-soft">{rank && ordinal(rank)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Figures({ record, headToHead }: Omit<Props, "historyPath">): ReactNode {
  const { game, played, unranked, winStreak, dailyStreak } = record;
  const figures = [
    ...(headToHead
      ? [
          {
            label: "You against them",
            value: `${headToHead.wins} won, ${headToHead.losses} lost${headToHead.draws > 0 ? `, ${headToHead.draws} level` : ""}`,
          },
        ]
      : []),
    ...(gameOf(game).figures?.(record.figures) ?? []),
    { label: "Wins in a row", value: `${winStreak.current}, best ${winStreak.best}` },
    ...(dailyStreak?.best
      ? [{ label: "Daily streak", value: `${counted(dailyStreak.current, "day")}, best ${dailyStreak.best}` }]
      : []),
    ...(unranked > 0
      ? [{ label: "Unranked", value: `${formatNumber(unranked)} of ${formatNumber(played)} played` }]
      : []),
  ];
  return (
    <dl className="mt-3 grid gap-1.5 border-t border-line pt-3">
      {figures.map(({ label, value }) => (
        <div key={label} className="flex justify-between gap-2">
          <dt className="text-soft">{label}</dt>
          <dd className="text-right font-semibold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function GameRecord({ record, headToHead, historyPath }: Props): ReactNode {
  const { game, played, wins, losses, draws, ratings, recent } = record;
  const { title, Art, href } = gameOf(game);
  const totals = Object.entries({
    Played: played,
    Wins: wins,
    ...(draws > 0 && { Draws: draws }),
    Losses: losses - draws,
  });
  const charted = ratings.filter(({ history }) => history.length > 0);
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
      {charted.length > 0 && (
        <div className="flex flex-wrap gap-4 border-b border-line p-4">
          {charted.map(({ board, history }) => (
            <RatingChart key={board.id} title={board.title} history={history} />
          ))}
        </div>
      )}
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
            <Standings record={record} />
            <Figures record={record} headToHead={headToHead} />
          </div>
          <div>
            <PastMatches label="Recent matches" matches={recent} />
            {played > recent.length && (
              <Link
                href={historyPath}
                prefetch={false}
                className="link block border-t border-line px-4 py-2.5 text-sm -outline-offset-2"
              >
                All {formatNumber(played)} matches of {title}
              </Link>
            )}
          </div>
        </div>
      )}
    </section>
  );
}
