import { useStored } from "../../../_lib/useStored";
import { isEmpty, newestThatFit, type Deed, type Past } from "./history";

export interface History {
  perform: (deed: Deed) => void;
  /** Null where there is nothing to take back, or to do again. */
  undo: (() => void) | null;
  redo: (() => void) | null;
}

const KEPT_DEEDS = 300;
const NO_PAST: Past = { match: "", done: [], undone: [] };
const NO_PASTS: Past[] = [];

function reversed({ digits, notes }: Deed): Deed {
  return {
    digits: digits.map(({ cell, from, to }) => ({ cell, from: to, to: from })),
    notes: notes.map(({ key, added, removed }) => ({ key, added: removed, removed: added })),
  };
}

/**
 * The browser keeps each match's history, so that undo outlives a reload. That of the match played last is stored apart
 * from the rest, so that a move writes only its own.
 */
export function useHistory(match: string, carryOut: (deed: Deed) => void): History {
  const [latest, storeLatest] = useStored("sudoku-history", NO_PAST);
  const [earlier, storeEarlier] = useStored("sudoku-earlier-histories", NO_PASTS);
  const pasts = [latest, ...earlier];
  const { done, undone } = pasts.find((past) => past.match === match) ?? NO_PAST;
  const [last, next] = [done.at(-1), undone.at(-1)];

  function step(deed: Deed, past: Omit<Past, "match">): void {
    if (latest.match !== match)
      storeEarlier(newestThatFit(pasts.filter((other) => other !== NO_PAST && other.match !== match)));
    storeLatest({ match, ...past });
    carryOut(deed);
  }

  return {
    perform(deed) {
      if (!isEmpty(deed)) step(deed, { done: [...done, deed].slice(-KEPT_DEEDS), undone: [] });
    },
    undo: last ? () => step(reversed(last), { done: done.slice(0, -1), undone: [...undone, last] }) : null,
    redo: next ? () => step(next, { done: [...done, next], undone: undone.slice(0, -1) }) : null,
  };
}
