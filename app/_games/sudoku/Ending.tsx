import type { ReactNode } from "react";
import { LEVEL_NAMES } from "@/games/sudoku/levels";
import { SHOWN_MISTAKE_MS, timesBoard } from "@/games/sudoku/solo/terms";
import type { SheetView } from "@/games/sudoku/writing";
import { counted, formatDuration } from "../../_lib/format";
import { useStartSolo } from "../../_lib/start";
import type { Snapshot } from "../../_lib/useMatch";
import { SoloResult } from "../../_match/SoloResult";
import { Button } from "../../_ui/Button";

/** What the shown mistakes add to the time. */
export function penaltyMs({ unranked }: Snapshot, { mistakesShown }: SheetView): number {
  return unranked === null ? mistakesShown * SHOWN_MISTAKE_MS : 0;
}

interface Props {
  match: Snapshot;
  view: SheetView;
  onDismiss: () => void;
}

export function Ending({ match, view, onDismiss }: Props): ReactNode {
  const { level, showMistakes, mistakesShown } = view;
  const { start, pending } = useStartSolo();
  const result = match.outcome?.results.at(0);
  const penalty = penaltyMs(match, view);
  const note = penalty > 0 ? `With ${formatDuration(penalty)} for ${counted(mistakesShown, "mistake")} shown.` : "";
  return (
    <SoloResult
      match={match}
      title={!result ? "Puzzle closed" : result.won ? "Solved!" : "Not solved"}
      figure={result?.won ? { value: formatDuration(result.usedMs + penalty), note } : undefined}
      table={{ board: timesBoard(level), title: LEVEL_NAMES[level], unit: "time", format: formatDuration }}
      onDismiss={onDismiss}
    >
      {match.seats[0].mine && (
        <Button className="primary" busy={pending} onClick={() => start("sudoku-solo", { level, showMistakes })}>
          New puzzle
        </Button>
      )}
    </SoloResult>
  );
}
