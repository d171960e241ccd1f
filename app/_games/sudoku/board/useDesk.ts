import { useState } from "react";
import type { Refusal } from "@/games/contract";
import { clash } from "@/games/sudoku/clashes";
import { CELLS, type Grid } from "@/games/sudoku/grid";
import { useGameKeys } from "../../../_lib/useGameKeys";
import type { Session } from "../../../_lib/useMatch";
import { useStored } from "../../../_lib/useStored";
import { isEmpty, type Deed } from "./history";
import { commandOf, type Command, type Pen } from "./keys";
import {
  clearing,
  filling,
  patchOf,
  shownNotes,
  toggling,
  type CellNotes,
  type NoteEdit,
  type NoteKind,
} from "./notes";
import { useHistory, type History } from "./useHistory";
import { useSelection, type Selection } from "./useSelection";

export type Objection = Omit<Refusal, "code">;

/** What a mode tells the desk. */
export interface Paper {
  /** With the player's own digits that are still on their way. */
  cells: Grid;
  /** The digits that cannot change. */
  fixed: Grid;
  /** Digits can be erased and undone. Otherwise only notes can. */
  erasable: boolean;
  /** Partners write on the same board and notes. */
  shared?: boolean;
  /** Sends a digit, or 0 to erase, and resolves to the reason if it was not taken. */
  write: (cell: number, digit: number) => Promise<Objection | null>;
}

/** On a shared board, erasing more cells at once than a row has is asked about first. */
const MOST_CELLS_UNASKED = 9;

interface Erasure {
  kind: "digits" | "notes";
  cells: readonly number[];
}

const HABITS = { digitFirst: false, tidy: true, peers: true, twins: true };

export type Habits = typeof HABITS;

/** All that a player does at a board, the same in every mode. */
export interface Desk extends Pick<History, "undo" | "redo"> {
  cells: Grid;
  /** False for a spectator, in a pause, and once the player is done. */
  open: boolean;
  selection: Selection;
  notes: CellNotes[];
  habits: Habits;
  setHabits: (habits: Habits) => void;
  pen: Pen;
  /** In digit-first entry, the digit that a press on a cell writes. */
  held: number | null;
  /** The digit whose places are highlighted, or 0. */
  inFocus: number;
  objection: Objection | null;
  object: (objection: Objection | null) => void;
  /** Set while the player is asked whether to erase what may be a partner's work. */
  question: { erasure: Erasure; agree: () => void; close: () => void } | null;
  run: (command: Command) => void;
  pressCell: (cell: number) => void;
  pressDigit: (digit: number) => void;
  /** Changes that can be undone. A digit of 0 erases. */
  setDigit: (cell: number, digit: number) => void;
  editNotes: (edits: NoteEdit[]) => void;
}

export function useDesk(session: Pick<Session, "match" | "seat" | "notes" | "note">, paper: Paper): Desk {
  const { match, seat, notes, note } = session;
  const { cells, fixed, erasable } = paper;
  const open =
    seat !== null && match.status === "playing" && match.seats[seat].state !== "finished" && cells.some(Boolean);
  const selection = useSelection();
  const [habits, setHabits] = useStored("sudoku-habits", HABITS);
  const [pen, setPen] = useState<Pen>("digit");
  const [chosen, setChosen] = useState<number | null>(null);
  const [asked, setAsked] = useState<Erasure | null>(null);
  const held = habits.digitFirst ? chosen : null;

  // An objection is about one cell of one board, and lapses with either.
  const [raised, setRaised] = useState<{ about: string; objection: Objection } | null>(null);
  const situation = (cell: number | null): string => `${cell} ${match.activeSeats.join()} ${fixed.join("")}`;
  const object = (objection: Objection | null, cell = selection.cursor): void =>
    setRaised(objection && { about: situation(cell), objection });
  const send = (cell: number, digit: number): void =>
    void paper.write(cell, digit).then((objection) => object(objection, cell));

  const history = useHistory(match.id, (deed) => {
    // A partner may have changed the cell since.
    for (const { cell, from, to } of deed.digits) if (cells[cell] === from) send(cell, to);
    if (deed.notes.length > 0) note(patchOf(notes, deed.notes));
  });
  const editNotes = (edits: NoteEdit[]): void => history.perform({ digits: [], notes: edits });

  function setDigit(cell: number, digit: number): void {
    if (fixed[cell] !== 0) object({ message: `That cell is ${erasable ? "given" : "already filled"}.` }, cell);
    else if (!erasable) send(cell, digit);
    else if (cells[cell] !== digit) history.perform({ digits: [{ cell, from: cells[cell], to: digit }], notes: [] });
  }

  function jot(targets: readonly number[], digit: number, kind: NoteKind): void {
    const empty = targets.filter((cell) => cells[cell] === 0);
    const fitting = empty.filter((cell) => !habits.tidy || !clash(cells, cell, digit));
    object(fitting.length === 0 && empty.length === 1 ? clash(cells, empty[0], digit) : null, targets.at(-1));
    editNotes(toggling(notes, kind, fitting, digit));
  }

  function enter(targets: readonly number[], digit: number, using: Pen): void {
    if (targets.length === 0) object({ message: "Choose an empty cell first." });
    else if (using !== "digit") jot(targets, digit, using);
    // Several cells at once can only be meant as notes.
    else if (targets.length > 1) jot(targets, digit, "corner");
    else setDigit(targets[0], digit);
  }

  function deedOf({ kind, cells: targets }: Erasure): Deed {
    if (kind === "notes") return { digits: [], notes: clearing(notes, targets) };
    const written = targets.filter((cell) => erasable && fixed[cell] === 0 && cells[cell] !== 0);
    return { digits: written.map((cell) => ({ cell, from: cells[cell], to: 0 })), notes: [] };
  }

  /** Erases the first of these kinds that the cells hold. */
  function erase(targets: readonly number[], kinds: Erasure["kind"][]): void {
    const erasure = kinds.map((kind) => ({ kind, cells: targets })).find((one) => !isEmpty(deedOf(one)));
    if (!erasure) return;
    if (paper.shared && targets.length > MOST_CELLS_UNASKED) setAsked(erasure);
    else history.perform(deedOf(erasure));
  }

  function run(command: Command): void {
    if (command.type === "move") return selection.move(command.rows, command.columns, command.extend);
    if (!open) return;
    switch (command.type) {
      case "digit":
        return enter(selection.cells, command.digit, command.pen ?? pen);
      case "pen":
        return setPen(command.pen);
      case "erase":
        return erase(selection.cells, ["digits", "notes"]);
      case "undo":
      case "redo":
        return history[command.type]?.();
      case "fill":
        // Tidying hides what the player's own digits rule out, and gives it back if they were wrong.
        return editNotes(filling(notes, habits.tidy ? fixed : cells));
      case "clear":
        return erase(CELLS, ["notes"]);
      case "select-all":
        return selection.set(CELLS);
      case "deselect":
        setChosen(null);
        return selection.set([]);
    }
  }

  useGameKeys(
    (event) => {
      const command = commandOf(event);
      if (command && (!event.repeat || command.type !== "digit")) run(command);
      return command !== null;
    },
    { withModifiers: true },
  );

  return {
    cells,
    open,
    selection,
    notes: shownNotes(cells.some(Boolean) ? notes : {}, cells, habits.tidy),
    habits,
    setHabits,
    pen,
    held,
    inFocus: habits.twins ? (held ?? (selection.cells.length === 1 ? cells[selection.cells[0]] : 0)) : 0,
    objection: raised?.about === situation(selection.cursor) ? raised.objection : null,
    object,
    question:
      asked && open
        ? { erasure: asked, agree: () => history.perform(deedOf(asked)), close: () => setAsked(null) }
        : null,
    run,
    undo: history.undo,
    redo: history.redo,
    setDigit,
    editNotes,
    pressCell(cell) {
      selection.set([cell]);
      if (!open || held === null) return;
      if (fixed[cell] !== 0) setChosen(fixed[cell]);
      else enter([cell], pen === "digit" && erasable && cells[cell] === held ? 0 : held, pen);
    },
    pressDigit(digit) {
      if (habits.digitFirst) setChosen(digit === held ? null : digit);
      else run({ type: "digit", digit, pen: null });
    },
  };
}
