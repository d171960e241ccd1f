import { useEffect, useState, type ReactNode } from "react";
import type { Refusal } from "@/games/contract";
import type { TurnsView } from "@/games/sudoku/turns/mode";
import type { TurnsAction, TurnsEvent } from "@/games/sudoku/turns/rules";
import { POINTS } from "@/games/sudoku/turns/terms";
import { seatColor, Token } from "../../_components/Token";
import { counted, formatSigned, isolated } from "../../_lib/format";
import { Table } from "../../_match/Table";
import { Timer } from "../../_match/Timer";
import { logLines } from "../../_match/words";
import type { PlayProps } from "../screens";
import { Board, type Look } from "./Board";
import { Pad } from "./Pad";
import { narrateTurns } from "./words";

type Props = PlayProps<TurnsView, TurnsAction, TurnsEvent>;

function filledLook({ view, match }: Props["session"], cell: number): Look {
  const digit = view.cells[cell];
  const by = view.filledBy[cell];
  const last = cell === view.lastCell;
  if (by === "given") return { label: `${digit}, given`, content: digit, given: true };
  const suffix = last ? ", the last move" : "";
  if (typeof by !== "number")
    return { label: `${digit}, filled in for nobody${suffix}`, content: <i>{digit}</i>, color: "var(--soft)", last };
  return {
    label: `${digit}, placed by ${match.seats[by].name}${suffix}`,
    color: seatColor(by),
    last,
    content: (
      <>
        <span className={last ? "animate-[pop_250ms] font-bold" : undefined}>{digit}</span>
        <Token seat={by} className="absolute top-[7%] right-[7%] size-[19%]" />
      </>
    ),
  };
}

function emptyLook({ entries, pending }: Props["session"], cell: number): Look {
  const tried = pending.find((action) => action.type === "place" && action.cell === cell);
  if (tried?.type === "place")
    return { label: `${tried.digit}, being checked`, content: tried.digit, color: "var(--soft)" };
  const wrong = entries.at(-1)?.events.find((event) => event.type === "wrong" && event.cell === cell);
  return {
    label: "empty",
    content: wrong?.type === "wrong" && <s className="text-[0.7em] text-danger">{wrong.digit}</s>,
  };
}

function lastCellRule({ view, match }: Props["session"]): string {
  if (view.strictTurns) return "Strict turns: whoever fills the last cell wins.";
  const { name, mine } = match.seats[view.leader];
  return `The last cell wins. It goes first to the highest score${match.status === "finished" ? "" : `: now ${mine ? "you" : isolated(name)}`}.`;
}

export default function PlayTurns({ session, lobby }: Props): ReactNode {
  const { match, view, entries, seat, myTurn, pending, cursors, act, point, receivedAt } = session;
  const [selected, setSelected] = useState<number | null>(null);
  const [objection, setObjection] = useState<{ version: number; refusal: Omit<Refusal, "code"> } | null>(null);
  const refusal = objection?.version === match.version ? objection.refusal : null;
  const ready = myTurn && pending.length === 0;

  // Sent again for a player who has just come back, since cursors are not stored.
  const company = match.seats.map(({ state }) => state).join();
  useEffect(() => {
    if (myTurn) point(selected);
  }, [myTurn, selected, point, company]);

  function object(reason: Omit<Refusal, "code"> | null): void {
    setObjection(reason && { version: match.version, refusal: reason });
  }

  function play(action: TurnsAction | null): void {
    if (seat === null || match.status !== "playing" || pending.length > 0) return;
    if (!myTurn) return object({ message: "Wait for your turn." });
    if (!action) return object({ message: "Choose an empty cell first." });
    object(null);
    void act(action).then(object);
  }

  const place = (digit: number): void => play(selected === null ? null : { type: "place", cell: selected, digit });

  function lookOf(cell: number): Look {
    const look = view.cells[cell] === 0 ? emptyLook(session, cell) : filledLook(session, cell);
    const pointer = match.activeSeats.find((active) => active !== seat && cursors[active] === cell);
    const clash = refusal?.cells?.includes(cell);
    return {
      ...look,
      clash,
      label: `${look.label}${clash ? ", clashes" : ""}${pointer === undefined ? "" : `, selected by ${match.seats[pointer].name}`}`,
      content: (
        <>
          {look.content}
          {pointer !== undefined && (
            <span
              className="absolute inset-[6%] rounded border-[max(2px,0.45cqw)] border-dashed"
              style={{ borderColor: seatColor(pointer) }}
            />
          )}
        </>
      ),
    };
  }

  function select(cell: number): void {
    if (cell !== selected) object(null);
    setSelected(cell);
  }

  return (
    <Table
      session={session}
      lobby={lobby}
      lines={logLines(match, entries, narrateTurns)}
      news={refusal?.message}
      scoreOf={(scorer) => counted(view.scores[scorer], "point")}
      board={<Board cells={view.cells} selected={selected} lookOf={lookOf} onSelect={select} onDigit={place} />}
      controlsHeight="6rem"
      controls={
        <>
          <Pad idle={!ready} onDigit={place} />
          <div className="mt-2 flex h-9 items-center gap-2">
            <p className="line-clamp-2 flex-1 text-xs leading-tight text-soft md:text-sm md:leading-tight">
              {lastCellRule(session)}
            </p>
            <span role="timer" aria-label="Match time" className="text-sm font-semibold">
              <Timer ms={match.clock.now} since={match.clock.running ? receivedAt : null} />
            </span>
            <button
              aria-disabled={!ready}
              className="button min-h-8 px-2.5 text-sm"
              onClick={() => play({ type: "pass" })}
            >
              Pass <span className="font-normal text-soft">{formatSigned(POINTS.pass)}</span>
            </button>
          </div>
        </>
      }
    />
  );
}
