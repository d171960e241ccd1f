import type { ReactNode } from "react";
import type { CoopEvent, CoopView } from "@/games/sudoku/coop/mode";
import { LEVEL_NAMES, type Level } from "@/games/sudoku/levels";
import type { RaceView } from "@/games/sudoku/race/mode";
import type { RaceEvent } from "@/games/sudoku/race/rules";
import type { SoloEvent } from "@/games/sudoku/solo/mode";
import type { TurnsView } from "@/games/sudoku/turns/mode";
import type { TurnsEvent } from "@/games/sudoku/turns/rules";
import type { SheetView } from "@/games/sudoku/writing";
import type { Narrate } from "../../_match/words";
import { Frame } from "../../_replay/Frame";
import type { StillProps } from "../screens";
import { Board, type Look } from "./board/Board";
import { asLastMove } from "./board/looks";
import { coopLook, raceLook, soloLook, turnsLook } from "./looks";
import { narrateCoop, narrateRace, narrateSolo, narrateTurns } from "./words";

interface Props<Event> extends StillProps<{ level: Level }, Event> {
  narrate: Narrate<Event>;
  lookOf: (cell: number) => Look;
  /** The cell that the events changed. */
  last?: number;
  /** The caption where the events tell nothing. */
  otherwise?: string;
}

function Still<Event>({ view, events, names, narrate, lookOf, last, otherwise }: Props<Event>): ReactNode {
  const level = LEVEL_NAMES[view.level];
  const told = events.flatMap((event) => narrate(event, names)).join(". ");
  return (
    <Frame caption={told || (otherwise ?? `${level} Sudoku`)}>
      <Board
        caption={level}
        lookOf={(cell) => (cell === last && !lookOf(cell).tint ? asLastMove(lookOf(cell)) : lookOf(cell))}
      />
    </Frame>
  );
}

export function TurnsStill(props: StillProps<TurnsView, TurnsEvent>): ReactNode {
  return <Still {...props} narrate={narrateTurns} lookOf={(cell) => turnsLook(props.view, props.names, cell)} />;
}

export function RaceStill(props: StillProps<RaceView, RaceEvent>): ReactNode {
  const { view, events, names } = props;
  return (
    <Still
      {...props}
      narrate={narrateRace}
      lookOf={(cell) => raceLook(view, cell)}
      last={events.find((event) => "move" in event)?.move?.cell}
      otherwise={view.racers.map(({ filled }, seat) => `${names[seat]} ${filled}/${view.goal}`).join(", ")}
    />
  );
}

export function CoopStill(props: StillProps<CoopView, CoopEvent>): ReactNode {
  const last = props.events.find((event) => event.type === "wrote")?.cell;
  return (
    <Still {...props} narrate={narrateCoop} lookOf={(cell) => coopLook(props.view, props.names, cell)} last={last} />
  );
}

export function SoloStill(props: StillProps<SheetView, SoloEvent>): ReactNode {
  const last = props.events.find((event) => event.type === "wrote")?.cell;
  return <Still {...props} narrate={narrateSolo} lookOf={(cell) => soloLook(props.view, cell)} last={last} />;
}
