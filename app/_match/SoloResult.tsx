import type { ReactNode } from "react";
import type { Snapshot } from "../_lib/useMatch";
import { Overlay } from "./Overlay";
import { ResultLinks } from "./ResultLinks";
import { CLOSURES } from "./words";

interface Props {
  match: Snapshot;
  title: string;
  /** The score or the time, and how it came about. Left out where there is none. */
  figure?: { value: string; note: string };
  /** The table that the result belongs on. `unit` is what a value in it is called. */
  table: { board: string; title: string; unit: string; format: (value: number) => string };
  onDismiss: () => void;
  /** The game's own buttons. */
  children: ReactNode;
}

export function SoloResult({ match, title, figure, table, onDismiss, children }: Props): ReactNode {
  const { outcome, unranked, seats } = match;
  const best = seats[0].mine && outcome?.results.at(0)?.bests.find(({ board }) => board === table.board);
  return (
    <Overlay title={title} onDismiss={onDismiss}>
      {outcome && outcome.reason !== "played" && <p className="text-soft">{CLOSURES[outcome.reason]}</p>}
      {figure && (
        <div>
          <p className="font-display text-5xl font-bold text-accent">{figure.value}</p>
          <p className="mt-1 text-sm text-soft">
            {figure.note} {unranked && `Unranked: ${unranked}.`}
          </p>
        </div>
      )}
      {best && (
        <p className="font-semibold text-good">
          {best.previous === null
            ? `Your first ${table.unit} on ${table.title}.`
            : `A new personal best on ${table.title}! It was ${table.format(best.previous)}.`}
        </p>
      )}
      <ResultLinks match={match} board={table.board}>
        {children}
      </ResultLinks>
    </Overlay>
  );
}
