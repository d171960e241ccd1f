import type { ReactNode } from "react";
import { PEERS } from "@/games/sudoku/engine/board";
import { Board, type Look } from "./Board";
import { adding, withNotes } from "./looks";
import type { Desk } from "./useDesk";

interface Props {
  desk: Desk;
  caption: string;
  /** The cell as the mode draws it. Notes and highlights are added here. */
  lookOf: (cell: number) => Look;
  /** Draws in place of the highlights, from the cell without its notes or with them. */
  overdraw?: (cell: number, plain: Look, noted: Look) => Look;
}

export function DeskBoard({ desk, caption, lookOf, overdraw }: Props): ReactNode {
  const { cells, selection, notes, habits, inFocus, objection } = desk;
  const peers = habits.peers && selection.cells.length === 1 ? PEERS[selection.cells[0]] : [];

  function dressed(cell: number): Look {
    const plain = lookOf(cell);
    const look = withNotes(
      withNotes(plain, "corner", notes[cell].corner, inFocus),
      "center",
      notes[cell].center,
      inFocus,
    );
    if (objection?.cells?.includes(cell)) return adding(look, "clashes", null, "clash");
    if (overdraw) return overdraw(cell, plain, look);
    const twin = inFocus !== 0 && cells[cell] === inFocus;
    return { ...look, tint: look.tint ?? (twin ? "twin" : peers.includes(cell) ? "peer" : undefined) };
  }

  return <Board lookOf={dressed} caption={caption} selection={selection} onPress={desk.pressCell} />;
}
