import { useStored } from "../../../_lib/useStored";
import type { NoteEdit } from "./notes";

/** One thing that the player did. A digit of 0 is an empty cell. */
export interface Deed {
  digits: { cell: number; from: number; to: number }[];
  notes: NoteEdit[];
}

interface Past {
  match: string;
  done: Deed[];
  undone: Deed[];
}

export interface History {
  perform: (deed: Deed) => void;
  /** Null where there is nothing to take back, or to do again. */
  undo: (() => void) | null;
  redo: (() => void) | null;
}

const KEPT_DEEDS = 300;
const NO_PAST: Past = { match: "", done: [], undone: [] };

function reversed({ digits, notes }: Deed): Deed {
  return {
    digits: digits.map(({ cell, from, to }) => ({ cell, from: to, to: from })),
    notes: notes.map(({ key, added, removed }) => ({ key, added: removed, removed: added })),
  };
}

/** The browser keeps the history of the match played last, so that undo outlives a reload. */
export function useHistory(match: string, carryOut: (deed: Deed) => void): History {
  const [stored, store] = useStored("sudoku-history", NO_PAST);
  const { done, undone } = stored.match === match ? stored : NO_PAST;
  const [last, next] = [done.at(-1), undone.at(-1)];

  function step(deed: Deed, past: Omit<Past, "match">): void {
    store({ match, ...past });
    carryOut(deed);
  }

  return {
    perform(deed) {
      if (deed.digits.length + deed.notes.length > 0)
        step(deed, { done: [...done, deed].slice(-KEPT_DEEDS), undone: [] });
    },
    undo: last ? () => step(reversed(last), { done: done.slice(0, -1), undone: [...undone, last] }) : null,
    redo: next ? () => step(next, { done: [...done, next], undone: undone.slice(0, -1) }) : null,
  };
}
