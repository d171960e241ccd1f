import { ChevronLeft, ChevronRight, Eraser } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useDeferredValue, useMemo, useState, type ReactNode } from "react";
import { BLANK, UNITS, type Grid } from "@/games/sudoku/grid";
import { flawOf } from "@/games/sudoku/reader/flaws";
import type { Found } from "@/games/sudoku/reader/found";
import { MOST_BYTES, NO_PUZZLE, readPuzzles } from "@/games/sudoku/reader/reader";
import { Paste } from "../../../_components/Paste";
import { formatNumber } from "../../../_lib/format";
import { useGameKeys } from "../../../_lib/useGameKeys";
import { Board, type Look } from "../board/Board";
import { commandOf } from "../board/keys";
import { adding, EMPTY, givenLook } from "../board/looks";
import { Pad } from "../board/Pad";
import { useSelection } from "../board/useSelection";
import { Verdict } from "./Verdict";

/** No puzzle has one solution with fewer, so up to here the player is still typing. */
const FEWEST_GIVENS = 17;

function textOf(grid: Grid): string {
  return UNITS.slice(0, 9)
    .map(({ cells }) => cells.map((cell) => grid[cell] || ".").join(""))
    .join("\n");
}

function Chooser({
  found,
  index,
  onChoose,
}: {
  found: Found[];
  index: number;
  onChoose: (index: number) => void;
}): ReactNode {
  const choose = (wanted: number): void => onChoose(Math.min(Math.max(wanted, 0), found.length - 1));
  return (
    <div className="flex items-center gap-2">
      <label className="flex flex-1 items-center gap-2 font-semibold whitespace-nowrap">
        Puzzle
        <input
          type="number"
          min={1}
          max={found.length}
          value={index + 1}
          className="field w-20"
          onFocus={(event) => event.target.select()}
          onChange={(event) => choose((Math.floor(event.target.valueAsNumber) || 1) - 1)}
        />
        of {formatNumber(found.length)}
      </label>
      <button
        aria-label="Previous puzzle"
        aria-disabled={index === 0}
        className="button"
        onClick={() => choose(index - 1)}
      >
        <ChevronLeft aria-hidden />
      </button>
      <button
        aria-label="Next puzzle"
        aria-disabled={index === found.length - 1}
        className="button"
        onClick={() => choose(index + 1)}
      >
        <ChevronRight aria-hidden />
      </button>
    </div>
  );
}

export default function Import(): ReactNode {
  const linked = useSearchParams().get("puzzle");
  const [text, setText] = useState(linked ?? "");
  const [chosen, setChosen] = useState(0);
  /** The grid being typed on the board, whose text is then the form's. */
  const [typed, setTyped] = useState<Grid | null>(null);
  const selection = useSelection();

  const settled = useDeferredValue(text);
  const found = useMemo(() => readPuzzles(settled), [settled]);
  const index = Math.min(chosen, found.length - 1);
  const entry = found.at(index);
  const grid = typed ?? entry?.grid ?? null;
  const flaw = useMemo(() => grid && flawOf(grid), [grid]);
  const cells = grid ?? BLANK;
  const unfinished = typed !== null && flaw?.cells.length === 1 && typed.filter(Boolean).length < FEWEST_GIVENS;

  const cursor = selection.cursor ?? 0;

  function write(cell: number, digit: number, then: number): void {
    const next = cells.with(cell, digit);
    setTyped(next);
    setText(textOf(next));
    selection.set([then]);
  }

  const type = (digit: number): void => write(cursor, digit, Math.min(cursor + 1, 80));

  // As in a line of text: each digit or blank moves on, and Backspace moves back.
  useGameKeys((event) => {
    if (!(event.target instanceof Element && event.target.closest("[role=grid]"))) return false;
    const command = commandOf(event);
    const behind = cells[cursor] === 0 ? Math.max(cursor - 1, 0) : cursor;
    if (command?.type === "move") selection.move(command.rows, command.columns, false);
    else if (command?.type === "digit") type(command.digit);
    else if (event.key === "Backspace") write(behind, 0, behind);
    else if (event.key === "Delete") write(cursor, 0, cursor);
    else if ([" ", ".", "0"].includes(event.key)) type(0);
    else return false;
    return true;
  });

  function lookOf(cell: number): Look {
    const look = cells[cell] === 0 ? EMPTY : givenLook(cells[cell]);
    return !unfinished && flaw?.cells.includes(cell) ? adding(look, "at fault", null, "clash") : look;
  }

  function problem(): string | null {
    if (typed) return unfinished ? null : (flaw?.message ?? null);
    if (!entry) return settled.trim() === "" ? null : NO_PUZZLE;
    const message = entry.fault ?? flaw?.message;
    return message ? `${entry.place}: ${message}` : null;
  }

  return (
    <div className="grid items-start gap-x-8 gap-y-4 md:grid-cols-2 md:grid-rows-[auto_1fr]">
      <div className="grid min-w-0 gap-3">
        <Paste
          label="Paste a puzzle"
          placeholder="81 cells on a line or in nine rows, a link, or CSV, JSON or XML"
          mostBytes={MOST_BYTES}
          text={text}
          onText={(pasted) => {
            setText(pasted);
            setTyped(null);
          }}
        />
        {!typed && found.length > 1 && <Chooser found={found} index={index} onChoose={setChosen} />}
      </div>
      <div className="grid gap-2 md:col-start-2 md:row-span-2 md:row-start-1">
        <div className="aspect-square">
          <Board caption="Your puzzle" lookOf={lookOf} selection={selection} />
        </div>
        <Pad cells={cells} onDigit={type} />
        <div className="flex items-center justify-between gap-2 text-sm text-soft">
          Or type the givens here.
          <button className="button" onClick={() => type(0)}>
            <Eraser aria-hidden /> Empty cell
          </button>
        </div>
      </div>
      {/* On a phone, what is said of a typed grid goes under it, so that the board does not move. */}
      <div className={typed ? "min-w-0" : "min-w-0 max-md:row-start-2"}>
        <p role="alert" className="rounded-xl border border-danger p-3 font-semibold text-danger empty:hidden">
          {problem()}
        </p>
        {grid && !flaw && <Verdict key={grid.join("")} puzzle={grid.join("")} />}
      </div>
    </div>
  );
}
