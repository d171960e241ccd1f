/** What the browser keeps of the editor's work, so that Back, a reload or a visit to the lobby form loses nothing. */
import { useEffect, useEffectEvent, useRef } from "react";
import { useStored } from "../../../_lib/useStored";
import { editorPath } from "../paths";
import { FRESH, isSameDraft, type Draft, type Drafting, type Saved } from "./useDraft";

/** The last board that was begun in this browser. It has an `id` once it is saved. */
type Last = Draft & { id?: string };

/** Unsaved changes to a saved board. */
interface Edit {
  draft: Draft;
  saved: Saved;
}

export interface Kept {
  last: Last;
  edits: Edit[];
}

/** As many as an account can have boards. */
const MOST_EDITS = 100;

const NO_EDITS: Edit[] = [];

export function useKept(): Kept & { setLast: (last: Last) => void; setEdits: (edits: Edit[]) => void } {
  const [last, setLast] = useStored<Last>("snakes-draft", FRESH);
  const [edits, setEdits] = useStored("snakes-edits", NO_EDITS);
  return { last, edits, setLast, setEdits };
}

/** Whether it holds work that is nowhere else. */
export const isUnsaved = (last: Last): boolean => !last.id && !isSameDraft(last, FRESH);

/** Writes every change to the browser's storage, and the open board's link to the address. */
export function useKeepDraft({ draft, saved, boardNumber }: Drafting): void {
  const { last, edits, setLast, setEdits } = useKept();
  const previous = useRef({ boardNumber, id: saved?.id });

  const keep = useEffectEvent(() => {
    // The changes to a board that is saved as a copy have gone into the copy.
    const formerId = previous.current.boardNumber === boardNumber ? previous.current.id : saved?.id;
    previous.current = { boardNumber, id: saved?.id };
    if (!saved) return setLast(draft);
    if (last.id ? [saved.id, formerId].includes(last.id) : !saved.by && isSameDraft(last, draft))
      setLast({ ...draft, id: saved.id });
    const others = edits.filter((edit) => ![saved.id, formerId].includes(edit.saved.id));
    setEdits(isSameDraft(draft, saved.draft) ? others : [...others, { draft, saved }].slice(-MOST_EDITS));
  });
  useEffect(() => keep(), [draft, saved, boardNumber]);

  const path = editorPath(saved?.id);
  useEffect(() => {
    if (location.pathname + location.search !== path) history.replaceState(null, "", path);
  }, [path]);
}
