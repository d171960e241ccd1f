import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Level } from "@/games/sudoku/levels";
import type { Narrate } from "../../_match/words";
import { Frame } from "../../_replay/Frame";
import { useFormat } from "../../_text/useFormat";
import type { StillProps } from "../screen-types";
import { Board, type Look } from "./board/Board";
import { asLastMove } from "./board/looks";
import { coopCell, raceCell, soloCell, turnsCell } from "./cells";
import { narrateCoop, narrateRace, narrateSolo, narrateTurns } from "./words";

interface Props<Event> {
  view: { level: Level };
  events: Event[];
  names: string[];
  narrate: Narrate<Event>;
  lookOf: (cell: number) => Look;
  /** The cell that the events changed. */
  last?: number;
  /** The caption where the events tell nothing. */
  otherwise?: string;
}

function Still<Event>({ view, events, names, narrate, lookOf, last, otherwise }: Props<Event>): ReactNode {
  const t = useTranslations("sudoku");
  const format = useFormat();
  const level = t(`about.levels.${view.level}`);
  const lines = events.flatMap((event) => narrate(event, names)).map(format.phrase);
  const caption =
    lines.length > 0
      ? lines.reduce((first, second) => t("play.replay.twoEvents", { first, second }))
      : (otherwise ?? t("play.replay.start", { level }));
  return (
    <Frame caption={caption}>
      <Board
        caption={level}
        lookOf={(cell) => (cell === last && !lookOf(cell).tint ? asLastMove(lookOf(cell)) : lookOf(cell))}
      />
    </Frame>
  );
}

export function TurnsStill(props: StillProps<"sudoku-turns">): ReactNode {
  return <Still {...props} narrate={narrateTurns} lookOf={(cell) => turnsCell(props.view, props.names, cell)} />;
}

export function RaceStill(props: StillProps<"sudoku-race">): ReactNode {
  const t = useTranslations("sudoku.play.replay");
  const { view, events, names } = props;
  return (
    <Still
      {...props}
      narrate={narrateRace}
      lookOf={(cell) => raceCell(view, cell)}
      last={events.find((event) => "move" in event)?.move?.cell}
      otherwise={view.racers
        .map(({ filled }, seat) => t("racer", { name: names[seat], filled, goal: view.goal }))
        .join(", ")}
    />
  );
}

export function CoopStill(props: StillProps<"sudoku-coop">): ReactNode {
  const last = props.events.find((event) => event.type === "wrote")?.cell;
  return (
    <Still {...props} narrate={narrateCoop} lookOf={(cell) => coopCell(props.view, props.names, cell)} last={last} />
  );
}

export function SoloStill(props: StillProps<"sudoku-solo">): ReactNode {
  const last = props.events.find((event) => event.type === "wrote")?.cell;
  return <Still {...props} narrate={narrateSolo} lookOf={(cell) => soloCell(props.view, cell)} last={last} />;
}
