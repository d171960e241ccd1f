import type { ReactNode } from "react";
import type { RaceEvent, RaceView } from "@/games/2048/race";
import type { SoloEvent, SoloView } from "@/games/2048/solo";
import { formatNumber } from "../../_lib/format";
import { Frame } from "../../_replay/Frame";
import type { StillProps } from "../screens";
import { Board } from "./Board";
import { useTiles } from "./useTiles";
import { narrateRace, tellMove } from "./words";

/** Serves both modes: a race is replayed on one racer's board. */
export default function Still({
  view,
  events,
  names,
  seat,
}: StillProps<SoloView | RaceView, SoloEvent | RaceEvent>): ReactNode {
  const own = events.filter((event) => !("seat" in event) || event.seat === seat);
  const move = own.find((event) => event.type === "slid" || event.type === "undone");
  const news = events.flatMap((event) => ("seat" in event ? narrateRace(event, names) : [])).map((text) => `${text}. `);
  return (
    <Frame caption={news.join("") + (move ? tellMove(move, view) : `Score ${formatNumber(view.score)}.`)}>
      <Board tiles={useTiles(view.cells, own)} />
    </Frame>
  );
}
