import Link from "next/link";
import type { ReactNode } from "react";
import { isStuck } from "@/games/2048/board";
import { boardOf, LEVELS, levelTitle } from "@/games/2048/levels";
import type { SoloView } from "@/games/2048/solo";
import { counted, formatDuration, formatNumber } from "../../_lib/format";
import type { Snapshot } from "../../_lib/useMatch";
import { Overlay } from "../../_match/Layout";
import { CLOSURES } from "../../_match/words";

interface Props {
  match: Snapshot;
  view: SoloView;
  /** Null for a spectator. */
  onPlayAgain: (() => void) | null;
  onDismiss: () => void;
}

export function Ending({
  match: { outcome, seats },
  view: { level, cells, score, moves },
  onPlayAgain,
  onDismiss,
}: Props): ReactNode {
  const result = outcome?.results.at(0);
  const best = seats[0].mine ? result?.bests.find(({ board }) => board === boardOf(level, "twos")) : undefined;
  const title = !result ? "Game closed" : result.won ? `${seats[0].mine ? "You win" : "A win"}!` : "Game over";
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
          </p>
        </div>
      )}
      {best && (
        <p className="font-semibold text-good">
          {best.previous === null
            ? `Your first score on ${levelTitle(level)}.`
            : `A new personal best on ${levelTitle(level)}! It was ${formatNumber(best.previous)}.`}
        </p>
      )}
      <div className="flex flex-wrap justify-center gap-1.5 text-sm @md:text-base">
        {onPlayAgain && (
          <button className="button primary" onClick={onPlayAgain}>
            New game
          </button>
        )}
        <Link href={`/rankings?board=${boardOf(level, "twos")}`} className="button">
          Rankings
        </Link>
        <Link href="/games/2048" className="button">
          Menu
        </Link>
      </div>
    </Overlay>
  );
}
