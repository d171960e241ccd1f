import Link from "next/link";
import type { ReactNode } from "react";
import { LEVEL_NAMES } from "@/games/sudoku/levels";
import { SHOWN_MISTAKE_MS, timesBoard } from "@/games/sudoku/solo/terms";
import type { SheetView } from "@/games/sudoku/writing";
import { Button } from "../../_components/Button";
import { counted, formatDuration } from "../../_lib/format";
import type { Snapshot } from "../../_lib/useMatch";
import { useStartSolo } from "../../_lib/start";
import { Overlay } from "../../_match/Overlay";
import { ResultLinks } from "../../_match/ResultLinks";
import { CLOSURES } from "../../_match/words";

/** What the shown mistakes add to the time. */
export function penaltyMs({ unranked }: Snapshot, { mistakesShown }: SheetView): number {
  return unranked === null ? mistakesShown * SHOWN_MISTAKE_MS : 0;
}

export function SoloPause({ onResume }: { onResume: (() => void) | null }): ReactNode {
  return (
    <Overlay title="Paused">
      <p className="text-soft">The board is hidden and saved. The clock runs on: a ranked time includes its pauses.</p>
      <div className="flex justify-center gap-2">
        {onResume && (
          <button autoFocus className="button primary" onClick={onResume}>
            Resume
          </button>
        )}
        <Link href="/" className="button">
          Home
        </Link>
      </div>
    </Overlay>
  );
}

export function SoloEnding({
  match,
  view,
  onDismiss,
}: {
  match: Snapshot;
  view: SheetView;
  onDismiss: () => void;
}): ReactNode {
  const { outcome, unranked } = match;
  const { level, showMistakes, mistakesShown } = view;
  const [{ mine }] = match.seats;
  const { start, pending } = useStartSolo();
  const result = outcome?.results.at(0);
  const best = mine ? result?.bests.find((entry) => entry.board === timesBoard(level)) : undefined;
  const penalty = penaltyMs(match, view);
  return (
    <Overlay title={!result ? "Puzzle closed" : result.won ? "Solved!" : "Not solved"} onDismiss={onDismiss}>
      {outcome && outcome.reason !== "played" && <p className="text-soft">{CLOSURES[outcome.reason]}</p>}
      {result?.won && (
        <div>
          <p className="font-display text-5xl font-bold text-accent">{formatDuration(result.usedMs + penalty)}</p>
          <p className="mt-1 text-sm text-soft">
            {penalty > 0 && `With ${formatDuration(penalty)} for ${counted(mistakesShown, "mistake")} shown. `}
            {unranked !== null && `Unranked: ${unranked}.`}
          </p>
        </div>
      )}
      {best && (
        <p className="font-semibold text-good">
          {best.previous === null
            ? `Your first time on ${LEVEL_NAMES[level]}.`
            : `A new personal best on ${LEVEL_NAMES[level]}! It was ${formatDuration(best.previous)}.`}
        </p>
      )}
      <div className="flex flex-wrap justify-center gap-1.5 text-sm @md:text-base">
        {mine && (
          <Button className="primary" busy={pending} onClick={() => start("sudoku-solo", { level, showMistakes })}>
            New puzzle
          </Button>
        )}
        <ResultLinks match={match} board={timesBoard(level)} />
      </div>
    </Overlay>
  );
}
