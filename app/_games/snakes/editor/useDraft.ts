import { useState } from "react";
import type { Design } from "@/games/snakes/options";

export interface Draft extends Design {
  name: string;
}

export interface Drafting {
  draft: Draft;
  change: (patch: Partial<Draft>) => void;
  /** Null where there is nothing to undo or redo. */
  undo: (() => void) | null;
  redo: (() => void) | null;
}

const MOST_UNDOS = 100;

export function useDraft(first: Draft): Drafting {
  const [{ drafts, at }, setHistory] = useState({ drafts: [first], at: 0 });

  function change(patch: Partial<Draft>): void {
    setHistory((before) => {
      // The name's field has an undo of its own, so a letter typed there is no step here.
      const earlier = before.drafts.slice(0, patch.board || patch.rules ? before.at + 1 : before.at);
      const kept = [...earlier.slice(-MOST_UNDOS), { ...before.drafts[before.at], ...patch }];
      return { drafts: kept, at: kept.length - 1 };
    });
  }

  const step = (by: number): Drafting["undo"] => (drafts[at + by] ? () => setHistory({ drafts, at: at + by }) : null);
  return { draft: drafts[at], change, undo: step(-1), redo: step(1) };
}
