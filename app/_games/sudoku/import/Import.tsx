import clsx from "clsx";
import { ChevronLeft, ChevronRight, Eraser, Undo2 } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useDeferredValue, useMemo, type ReactNode } from "react";
import { BLANK, UNITS, type Grid } from "@/games/sudoku/grid";
import { flawOf } from "@/games/sudoku/reader/flaws";
import type { Column, Found } from "@/games/sudoku/reader/found";
import { MOST_BYTES, NO_PUZZLE, readFile } from "@/games/sudoku/reader/reader";
import { FEWEST_GIVENS } from "@/games/sudoku/reader/sequence";
import { formatNumber } from "../../../_lib/format";
import { useGameKeys } from "../../../_lib/useGameKeys";
import { Paste } from "../../../_ui/Paste";
import { Board, type Look } from "../board/Board";
import { commandOf } from "../board/keys";
import { adding, EMPTY, givenLook } from "../board/looks";
import { Pad } from "../board/Pad";
import { useSelection } from "../board/useSelection";
import { draftOf, useDraft } from "./useDraft";
import { Verdict } from "./Verdict";

const MOST_LISTED = 5;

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

function ColumnChooser({
  columns,
  column,
  onChoose,
}: {
  columns: Column[];
  column: string;
  onChoose: (column: string) => void;
}): ReactNode {
  return (
    <label className="flex items-center gap-2 font-semibold whitespace-nowrap">
      The puzzle starts in
      <select className="field min-w-0 flex-1" value={column} onChange={({ target }) => onChoose(target.value)}>
        <option value="">Choose…</option>
        {columns.map(({ number, name }) => (
          <option key={number} value={number}>
            Column {number}
            {name && `: ${name}`}
          </option>
        ))}
      </select>
    </label>
  );
}

function Notes({ notes }: { notes: string[] }): ReactNode {
  if (notes.length === 0) return null;
  return (
    <ul aria-label="About this file" className="card grid gap-1 p-3 text-sm wrap-anywhere">
      {notes.slice(0, MOST_LISTED).map((note) => (
        <li key={note}>{note}</li>
      ))}
      {notes.length > MOST_LISTED && <li>And {formatNumber(notes.length - MOST_LISTED)} more.</li>}
    </ul>
  );
}

export default function Import(): ReactNode {
  const [draft, setDraft] = useDraft(useSearchParams().get("puzzle") ?? "");
  const { text, chosen, column, typed } = draft;
  const selection = useSelection();

  const settled = useDeferredValue(text);
  const unaided = useMemo(() => readFile(settled), [settled]);
  const columns = [...unaided.found, ...unaided.remarks].find((item) => item.columns?.length)?.columns;
  const { found, remarks } = useMemo(() => (column ? readFile(settled, column) : unaided), [settled, column, unaided]);
  const index = Math.min(
    chosen ??
      Math.max(
        found.findIndex(({ grid }) => grid),
        0,
      ),
    found.length - 1,
  );
  const entry = found.at(index);
  const grid = typed ?? entry?.grid ?? null;
  const flaw = useMemo(() => grid && flawOf(grid), [grid]);
  const cells = grid ?? BLANK;
  const unfinished = typed !== null && flaw?.cells.length === 1 && typed.filter(Boolean).length < FEWEST_GIVENS;

  /** The box holds no text of the player's own, so it may follow the board. */
  const mirrored = text.trim() === "" || (typed !== null && text === textOf(typed));

  const cursor = selection.cursor ?? 0;

  function write(cell: number, digit: number, then: number): void {
    const next = cells.with(cell, digit);
    setDraft({ ...draft, typed: next, text: mirrored ? textOf(next) : text });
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

  function notes(): string[] {
    const doubt = entry?.grid && entry.note ? [`${entry.place}: ${entry.note}`] : [];
    const others = found.flatMap((other) => (other.grid || other === entry ? [] : `${other.place}: ${other.fault}`));
    return [...new Set([...doubt, ...others, ...remarks.map(({ place, remark }) => `${place}: ${remark}`)])];
  }

  return (
    <div className="grid items-start gap-x-8 gap-y-4 md:grid-cols-2 md:grid-rows-[auto_1fr]">
      <div className="grid min-w-0 gap-3">
        <Paste
          label="Paste a puzzle"
          placeholder="81 cells on a line or in nine rows, a link, or CSV, JSON or XML"
          mostBytes={MOST_BYTES}
          text={text}
          onText={(pasted) => setDraft(draftOf(pasted))}
        />
        {columns && (
          <ColumnChooser
            columns={columns}
            column={column}
            onChoose={(next) => setDraft({ ...draft, column: next, chosen: null, typed: null })}
          />
        )}
        {found.length > 1 && (
          <Chooser found={found} index={index} onChoose={(next) => setDraft({ ...draft, chosen: next, typed: null })} />
        )}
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
      <div className={clsx("grid min-w-0 gap-3", !typed && "max-md:row-start-2")}>
        <p
          role="alert"
          className="rounded-xl border border-danger p-3 wrap-anywhere font-semibold text-danger empty:hidden"
        >
          {problem()}
        </p>
        {!typed && <Notes notes={notes()} />}
        {typed && !mirrored && (
          <div className="flex items-center justify-between gap-2 text-sm text-soft">
            The board has your changes. The text is as you left it.
            <button className="button shrink-0" onClick={() => setDraft({ ...draft, typed: null })}>
              <Undo2 aria-hidden /> Undo changes
            </button>
          </div>
        )}
        {grid && !flaw && <Verdict key={grid.join("")} puzzle={grid.join("")} />}
      </div>
    </div>
  );
}
