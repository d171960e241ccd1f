import { useTranslations } from "next-intl";
import { useState } from "react";
import { DEFAULT_RULES, houseRulesOf } from "@/games/snakes/house";
import type { Design } from "@/games/snakes/options";
import { layoutOf, PRESETS } from "@/games/snakes/presets";

export interface Draft extends Design {
  name: string;
}

/** The saved board that a draft is an edit of. */
export interface Saved {
  id: string;
  /** As it was when it was opened or last saved here. */
  draft: Draft;
  /** The name of its owner, where that is someone else. */
  by: string | null;
}

export interface DraftState {
  draft: Draft;
  saved: Saved | null;
  /** Tells apart the boards that have been open since the editor was. */
  boardNumber: number;
  /** What a board with no name is saved as, in the page's language. */
  defaultName: string;
  /** One of those boards was never saved, and is what the browser keeps as its draft. */
  holdsUnsaved: boolean;
  change: (patch: Partial<Draft>) => void;
  /** Begins another board, which no saving can write over this one. Undo comes back. */
  begin: (draft: Draft) => void;
  /** For the board that was open when this function was given out. */
  setSaved: (saved: Saved) => void;
  /** Null where there is nothing to undo or redo. */
  undo: (() => void) | null;
  redo: (() => void) | null;
}

export const NEW_DRAFT: Draft = { name: "", board: PRESETS.classic.board, rules: DEFAULT_RULES };

const MOST_UNDOS = 100;

export const nameOf = ({ name }: Draft, defaultName: string): string => name.trim() || defaultName;

/** The database gives fields back in an order of its own. */
const textOf = ({ board, rules }: Design): string => JSON.stringify([layoutOf(board), houseRulesOf(rules)]);

export const isSameDesign = (a: Design, b: Design): boolean => textOf(a) === textOf(b);

export const isSameDraft = (a: Draft, b: Draft, defaultName: string): boolean =>
  nameOf(a, defaultName) === nameOf(b, defaultName) && isSameDesign(a, b);

export const isUntouched = (draft: Draft): boolean => draft.name.trim() === "" && isSameDesign(draft, NEW_DRAFT);

export function useDraft(first: Draft, opened: Saved | null): DraftState {
  const t = useTranslations("snakes.editor");
  const [{ steps, at }, setHistory] = useState({ steps: [{ draft: first, boardNumber: 0 }], at: 0, begun: 0 });
  const [savedAs, setSavedAs] = useState<Partial<Record<number, Saved | null>>>({ 0: opened });
  const { draft, boardNumber } = steps[at];

  function record(patch: Partial<Draft>, another: boolean): void {
    setHistory((before) => {
      const now = before.steps[before.at];
      const begun = before.begun + Number(another);
      // The name's field has an undo of its own, so a letter typed there is no step here.
      const earlier = before.steps.slice(0, patch.board || patch.rules ? before.at + 1 : before.at);
      const next = { draft: { ...now.draft, ...patch }, boardNumber: another ? begun : now.boardNumber };
      const all = [...earlier.slice(-MOST_UNDOS), next];
      return { steps: all, at: all.length - 1, begun };
    });
  }

  const step = (by: number): DraftState["undo"] =>
    steps[at + by] ? () => setHistory((before) => ({ ...before, steps, at: at + by })) : null;
  return {
    draft,
    saved: savedAs[boardNumber] ?? null,
    boardNumber,
    defaultName: t("defaultName"),
    holdsUnsaved: steps.some((made) => !savedAs[made.boardNumber]),
    change: (patch) => record(patch, false),
    begin: (other) => record(other, true),
    setSaved: (saved) => setSavedAs((before) => ({ ...before, [boardNumber]: saved })),
    undo: step(-1),
    redo: step(1),
  };
}
