import Link from "next/link";
import type { ReactNode } from "react";
import { isStuck } from "@/games/2048/board";
import { boardOf, LEVELS, rulesTitle } from "@/games/2048/levels";
import type { SoloView } from "@/games/2048/solo";
import { counted, formatDuration, formatNumber } from "../../_lib/format";
import type { Snapshot } from "../../_lib/useMatch";
import { useStartSolo } from "../../_lib/start";
import { Overlay } from "../../_match/Overlay";
import { ResultLinks } from "../../_match/ResultLinks";
import { CLOSURES } from "../../_match/words";
import { reviewPath } from "./words";

interface Props {
  match: Snapshot;
  view: SoloView;
  onPlayAgain: () => void;
  onDismiss: () => void;
}

export function Ending({ match, view, onPlayAgain, onDismiss }: Props): ReactNode {
  const { level, spawn, cells, score, moves, previous } = view;
  const { outcome, seats } = match;
  const [{ mine }] = seats;
  const { start, pending } = useStartSolo();
  const result = outcome?.results.at(0);
  const board = boardOf(level, spawn);
  const best = mine ? result?.bests.find((beaten) => beaten.board === board) : undefined;
  const title = !result ? "Game closed" : result.won ? `${mine && !view.watch ? "You win" : "A win"}!` : "Game over";
  const { goal } = LEVELS[level];
  return (
    <Overlay title={title} onDismiss={onDismiss}>
      {outcome && outcome.reason !== "played" && <p className="text-soft">{CLOSURES[outcome.reason]}</p>}
      {result && (
        <div>
          <p className="font-display text-5xl font-bold text-accent">{formatNumber(score)}</p>
          <p className="mt-1 text-sm text-soft">
            {counted(moves, "move")} in {formatDuration(result.usedMs)}.{" "}
            {result.won
              ? `${goal} was reached.`
              : `${isStuck(cells) ? "No moves were left" : "The game was ended"} before ${goal}.`}
            {match.unranked && ` Unranked: ${match.unranked}.`}
          </p>
        </div>
      )}
      {best && (
        <p className="font-semibold text-good">
          {best.previous === null
            ? `Your first score on ${rulesTitle(view)}.`
            : `A new personal best on ${rulesTitle(view)}! It was ${formatNumber(best.previous)}.`}
        </p>
      )}
      <div className="flex flex-wrap justify-center gap-1.5 text-sm @md:text-base">
        {mine && !match.daily && (
          <button className="button primary" onClick={onPlayAgain}>
            New game
          </button>
        )}
        {mine && previous && isStuck(cells) && (
          <button
            className="button"
            disabled={pending}
            onClick={() => start(match.mode, { level, spawn, from: previous })}
          >
            Take back the last move
          </button>
        )}
        {result && moves > 0 && (
          <Link href={reviewPath(match.id)} className="button">
            Review
          </Link>
        )}
        <ResultLinks match={match} board={board} />
        <Link href="/games/2048" className="button">
          Menu
        </Link>
      </div>
    </Overlay>
  );
}
