import { useMemo, useState } from "react";
import type { Grid } from "@/games/sudoku/grid";
import { useHydrated } from "../../../_lib/browser";

/** What the player has put on the import page. */
export interface Draft {
  text: string;
  /** Which of the text's puzzles is shown, from 0. Null is the first that can be read. */
  chosen: number | null;
  /** The number of the puzzles' column, or empty. */
  column: string;
  /** The board, once the player has typed on it. */
  typed: Grid | null;
}

export function draftOf(text: string): Draft {
  return { text, chosen: null, column: "", typed: null };
}

function stored(key: string): Draft | null {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null") as Draft | null;
  } catch {
    return null;
  }
}

/** The draft is kept by the tab, so that it outlasts Back and a reload. A linked puzzle has a draft of its own. */
export function useDraft(linked: string): [Draft, (draft: Draft) => void] {
  const key = `parlor-sudoku-import-${linked}`;
  const hydrated = useHydrated();
  const first = useMemo(() => (hydrated ? stored(key) : null) ?? draftOf(linked), [hydrated, key, linked]);
  const [edited, setEdited] = useState<{ key: string; draft: Draft } | null>(null);

  function keep(draft: Draft): void {
    setEdited({ key, draft });
    try {
      sessionStorage.setItem(key, JSON.stringify(draft));
    } catch {
      // Where the browser refuses storage, the draft lasts as long as the page.
    }
  }

  return [edited?.key === key ? edited.draft : first, keep];
}
