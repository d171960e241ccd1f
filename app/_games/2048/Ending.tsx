import Link from "next/link";
import type { ReactNode } from "react";
import { isStuck } from "@/games/2048/board";
import { boardOf, LEVELS, rulesTitle } from "@/games/2048/levels";
import type { SoloView } from "@/games/2048/solo";
import { counted, formatDuration, formatNumber } from "../../_lib/format";
import { useStartSolo } from "../../_lib/start";
import type { Snapshot } from "../../_lib/useMatch";
import { SoloResult } from "../../_match/SoloResult";
import { Button } from "../../_ui/Button";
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
  const title = !result ? "Game closed" : result.won && !view.practice ? `${mine ? "You win" : "A win"}!` : "Game over";
  const { goal } = LEVELS[level];
  const ending = result?.won
    ? `${goal} was ${moves > 0 ? "reached" : "on the board"}.`
    : `${isStuck(cells) ? "No moves were left" : "The game was ended"} before ${goal}.`;
  return (
    <SoloResult
      match={match}
      title={title}
      figure={
        result && {
          value: formatNumber(score),
          note: `${counted(moves, "move")} in ${formatDuration(result.usedMs)}. ${ending}`,
        }
      }
      table={{ board: boardOf(level, spawn), title: rulesTitle(view), unit: "score", format: formatNumber }}
      onDismiss={onDismiss}
    >
      {mine && !match.daily && (
        <button className="button primary" onClick={onPlayAgain}>
          New game
        </button>
      )}
      {mine && previous && isStuck(cells) && (
        <Button busy={pending} onClick={() => start(match.mode, { level, spawn, from: previous })}>
          Take back the last move
        </Button>
      )}
      {result && moves > 0 && (
        <Link href={reviewPath(match.id)} className="button">
          Review
        </Link>
      )}
      <Link href="/games/2048" className="button">
        Menu
      </Link>
    </SoloResult>
  );
}
