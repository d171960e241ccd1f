import type { ReactNode } from "react";
import type { CoopAction, CoopEvent, CoopView } from "@/games/sudoku/coop/mode";
import { counted } from "../../_lib/format";
import { Table } from "../../_match/Table";
import { logLines, namesOf } from "../../_match/words";
import type { PlayProps } from "../screens";
import { CONTROLS_HEIGHT } from "./board/Controls";
import { usePointing, withCursors } from "./cursors";
import { coopLook } from "./looks";
import { useSheet } from "./useSheet";
import { narrateCoop } from "./words";

export default function PlayCoop({ session, lobby }: PlayProps<CoopView, CoopAction, CoopEvent>): ReactNode {
  const { match, view, entries } = session;
  const names = namesOf(match.seats);
  const { desk, ...screen } = useSheet(session, {
    replacing: (over) => ({ over }),
    lookOf: (cell, cells) => withCursors(session, cell, coopLook(view, names, cell, cells)),
    price: "For everyone at this board.",
  });
  usePointing(session, desk.selection.cursor);
  return (
    <Table
      {...screen}
      session={session}
      lobby={lobby}
      lines={logLines(match, entries, narrateCoop)}
      scoreOf={(seat) => counted(match.seats[seat].score, "digit")}
      controlsHeight={CONTROLS_HEIGHT}
    />
  );
}
