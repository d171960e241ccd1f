import { refusalOf, type Outputs, type trpc } from "../../../_lib/trpc";
import { designOf } from "../useSavedBoards";
import { isUnsaved, type StoredDrafts } from "./storage";
import { isSameDraft, type Draft, type Saved } from "./useDraft";

type Client = ReturnType<typeof trpc.useUtils>["client"];

export interface Opened {
  draft: Draft;
  saved: Saved | null;
}

function savedOf({ id, name, data, mine, owner }: Outputs["design"]["get"]): Saved {
  const { board, rules } = designOf({ data });
  return { id, draft: { name, board, rules }, by: mine ? null : owner };
}

/** A saved board as the server has it just now. Null if there is none. */
export async function fetchSaved(client: Client, id: string): Promise<Saved | null> {
  try {
    const design = await client.design.get.query({ id });
    return design.mode === "snakes" ? savedOf(design) : null;
  } catch (error) {
    if (["unknown-design", "bad-input"].includes(refusalOf(error)?.code ?? "")) return null;
    throw error;
  }
}

async function openSaved(
  client: Client,
  id: string,
  { edits }: StoredDrafts,
  defaultName: string,
): Promise<Opened | null> {
  const saved = await fetchSaved(client, id);
  const edit = edits.find((each) => each.saved.id === id);
  if (edit && !(saved && isSameDraft(edit.draft, saved.draft, defaultName)))
    return { draft: edit.draft, saved: { ...edit.saved, by: saved?.by ?? null } };
  return saved && { draft: saved.draft, saved };
}

/** The board of a link, which is null if it is gone. With no link, the last board that was begun in this browser. */
export async function openBoard(
  client: Client,
  id: string | null,
  stored: StoredDrafts,
  signedIn: boolean,
  defaultName: string,
): Promise<Opened | null> {
  if (id) return openSaved(client, id, stored, defaultName);
  const { id: savedAs, ...draft } = stored.last;
  // A draft may have been saved without being marked so, as when the page was left before the answer came.
  const own =
    signedIn && isUnsaved(stored.last) ? await client.design.list.query({ mode: "snakes" }).catch(() => []) : [];
  const link = savedAs ?? own.map(savedOf).find((saved) => isSameDraft(saved.draft, draft, defaultName))?.id;
  return (link ? await openSaved(client, link, stored, defaultName) : null) ?? { draft, saved: null };
}
