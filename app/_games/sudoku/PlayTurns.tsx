import { SkipForward } from "lucide-react";
import type { ReactNode } from "react";
import type { TurnsView } from "@/games/sudoku/turns/mode";
import type { TurnsAction, TurnsEvent } from "@/games/sudoku/turns/rules";
import { POINTS } from "@/games/sudoku/turns/terms";
import { briefly, counted, formatSigned, isolated } from "../../_lib/format";
import { Table } from "../../_match/Table";
import { Timer } from "../../_match/Timer";
import { logLines, namesOf } from "../../_match/words";
import type { PlayProps } from "../screens";
import type { Look } from "./board/Board";
import { Controls, Tool } from "./board/Controls";
import { DeskBoard } from "./board/DeskBoard";
import { checkingLook } from "./board/looks";
import { useDesk, type Objection } from "./board/useDesk";
import { usePointing, withCursors } from "./cursors";
import { turnsLook } from "./looks";
import { narrateTurns } from "./words";

type Props = PlayProps<TurnsView, TurnsAction, TurnsEvent>;

function lastCellRule({ view, match, seats }: Props["session"]): string {
  if (view.strictTurns) return "Strict turns: whoever fills the last cell wins.";
  const { name, mine } = match.seats[view.leader];
  const level = match.seats.some(
    ({ state }, seat) => seat !== view.leader && state !== "finished" && view.scores[seat] === view.scores[view.leader],
  );
  const leader = match.status === "finished" || level ? "" : `: ${mine && seats.length === 1 ? "you" : isolated(name)}`;
  return `Last cell wins, and goes to the top score${leader}`;
}

export default function PlayTurns({ session, lobby }: Props): ReactNode {
  const { match, view, entries, myTurn, pending, act, receivedAt } = session;
  const names = namesOf(match.seats);

  async function play(action: TurnsAction): Promise<Objection | null> {
    if (pending.length > 0) return null;
    return myTurn ? act(action) : { message: "Wait for your turn." };
  }

  const desk = useDesk(session, {
    cells: view.cells,
    fixed: view.cells,
    erasable: false,
    write: (cell, digit) => play({ type: "place", cell, digit }),
  });
  usePointing(session, desk.selection.cursor);

  function lookOf(cell: number): Look {
    const sent = pending.find((action) => action.type === "place" && action.cell === cell);
    return withCursors(session, cell, sent?.type === "place" ? checkingLook(sent.digit) : turnsLook(view, names, cell));
  }

  const pass = (
    <Tool
      name={`Pass ${formatSigned(POINTS.pass)}`}
      Icon={SkipForward}
      onPress={myTurn ? () => void play({ type: "pass" }).then(desk.object) : null}
    >
      Pass <span className="font-normal text-soft">{formatSigned(POINTS.pass)}</span>
    </Tool>
  );

  return (
    <Table
      session={session}
      lobby={lobby}
      lines={logLines(match, entries, narrateTurns)}
      news={desk.objection?.message}
      scoreOf={(scorer) => counted(view.scores[scorer], "point")}
      board={<DeskBoard desk={desk} caption={match.summary} lookOf={lookOf} />}
      controlsHeight="7.25rem"
      controls={
        <>
          <Controls desk={desk} waiting={!myTurn} tool={pass} />
          <div className="mt-1 flex items-center gap-2 text-xs md:text-sm md:leading-4">
            <p className="flex-1 truncate text-soft">{briefly(lastCellRule(session), names)}</p>
            <span role="timer" aria-label="Match time" className="font-semibold">
              <Timer ms={match.clock.now} since={match.clock.running ? receivedAt : null} />
            </span>
          </div>
        </>
      }
    />
  );
}
