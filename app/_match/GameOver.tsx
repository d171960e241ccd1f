import clsx from "clsx";
import type { ReactNode } from "react";
import { gameOf } from "../_catalog/catalog";
import { formatDuration, formatNumber, ordinal } from "../_lib/format";
import type { Entry, Snapshot } from "../_lib/useMatch";
import type { Lobby } from "../_lobby/useLobby";
import { PlayerLink } from "../_players/PlayerLink";
import { Token } from "../_players/Token";
import { RatingChange } from "../_rankings/ratings";
import { Overlay } from "./Overlay";
import { RematchButtons, rematchNews } from "./Rematch";
import { ResultLinks } from "./ResultLinks";
import { CLOSURES, verdict, walkout } from "./words";

type Results = NonNullable<Snapshot["outcome"]>["results"];

function ResultTable({ match, results }: { match: Snapshot; results: Results }): ReactNode {
  const rated = results.some(({ rating }) => rating);
  const placed = results.map((result, seat) => ({ ...result, seat })).sort((a, b) => a.place - b.place);
  return (
    <table aria-label="Results" className="w-full text-right text-sm @md:text-base">
      <thead className="text-xs text-soft">
        <tr className="*:px-1 *:font-semibold @md:*:px-2">
          <th className="text-left">Place</th>
          <th className="text-left">Player</th>
          <th>{gameOf(match.game).scoreLabel}</th>
          <th>Time</th>
          {rated && <th>Rating</th>}
        </tr>
      </thead>
      <tbody>
        {placed.map(({ seat, place, score, usedMs, rating }) => (
          <tr
            key={seat}
            className={clsx(
              "border-t border-line *:px-1 *:py-1 @md:*:px-2 @md:*:py-1.5",
              match.seats[seat].mine && "bg-accent/10",
            )}
          >
            <td className="text-left">{ordinal(place)}</td>
            <td className="w-full max-w-0">
              <div className="flex items-center gap-1.5">
                <Token seat={seat} className="size-3" />
                <PlayerLink {...match.seats[seat]} />
              </div>
            </td>
            <td className="font-bold">{formatNumber(score)}</td>
            <td>{formatDuration(usedMs)}</td>
            {rating && (
              <td className="whitespace-nowrap">
                {Math.round(rating.after)} <RatingChange {...rating} />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function summary(match: Snapshot, entries: Entry[]): string {
  const { outcome, seats } = match;
  if (!outcome) return "";
  if (outcome.reason !== "played") return CLOSURES[outcome.reason];
  const own = outcome.results.filter((_, seat) => seats[seat].mine);
  const mine = own.length === 1 ? own[0] : undefined;
  const lost = seats.length === 2 ? "You lost this one." : `You lost, in ${ordinal(mine?.place ?? 0)} place.`;
  const best = mine?.bests.some(({ previous }) => previous !== null);
  return [
    walkout(match, entries),
    mine && mine.place > 1 && lost,
    best && "A new personal best!",
    !outcome.ranked && "This match was unranked.",
  ]
    .filter(Boolean)
    .join(" ");
}

interface Props {
  match: Snapshot;
  entries: Entry[];
  lobby: Lobby | null;
  onDismiss: () => void;
  /** More buttons. */
  children: ReactNode;
}

export function GameOver({ match, entries, lobby, onDismiss, children }: Props): ReactNode {
  const results = match.outcome?.results ?? [];
  const text = summary(match, entries);
  return (
    <Overlay title={verdict(match)} onDismiss={onDismiss}>
      {text && <p className="-mt-2 text-sm text-soft @md:text-base">{text}</p>}
      {/* With many players on a phone it scrolls, so that the buttons stay in sight. */}
      {results.length > 0 && (
        <div tabIndex={0} className="min-h-20 overflow-y-auto">
          <ResultTable match={match} results={results} />
        </div>
      )}
      <ResultLinks match={match}>
        {lobby && <RematchButtons lobby={lobby} matchId={match.id} />}
        {children}
      </ResultLinks>
      {lobby && (
        <p role="status" className="-my-1 shrink-0 text-sm font-semibold text-accent @md:-mb-3 @md:min-h-5">
          {lobby.matchId === match.id && rematchNews(lobby)}
        </p>
      )}
    </Overlay>
  );
}
