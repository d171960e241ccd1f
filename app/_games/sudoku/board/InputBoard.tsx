import type { ReactNode } from "react";
import { PEERS } from "@/games/sudoku/engine/board";
import { phrase } from "@/messages/phrase";
import { Board, type Look } from "./Board";
import { adding, withNotes } from "./looks";
import type { BoardInput } from "./useBoardInput";

interface Props {
  input: BoardInput;
  caption: string;
  /** The cell as the mode draws it. Notes and highlights are added here. */
  lookOf: (cell: number) => Look;
  /** Draws in place of the highlights, from the cell without its notes or with them. */
  overdraw?: (cell: number, plain: Look, noted: Look) => Look;
}

export function InputBoard({ input, caption, lookOf, overdraw }: Props): ReactNode {
  const { cells, selection, notes, preferences, highlighted, refusal } = input;
  const peers = preferences.peers && selection.cells.length === 1 ? PEERS[selection.cells[0]] : [];

  function withHighlights(cell: number): Look {
    const plain = lookOf(cell);
    const look = withNotes(
      withNotes(plain, "corner", notes[cell].corner, highlighted),
      "center",
      notes[cell].center,
      highlighted,
    );
    if (refusal?.cells?.includes(cell)) return adding(look, phrase("sudoku.shared.cell.clashes"), null, "clash");
    if (overdraw) return overdraw(cell, plain, look);
    const twin = highlighted !== 0 && cells[cell] === highlighted;
    return { ...look, tint: look.tint ?? (twin ? "twin" : peers.includes(cell) ? "peer" : undefined) };
  }

  return <Board lookOf={withHighlights} caption={caption} selection={selection} onPress={input.pressCell} />;
}
