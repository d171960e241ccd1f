import { Link2, Save, Users, UsersRound } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { toast } from "sonner";
import { LONGEST_NAME } from "@/games/snakes/board";
import { copyWithNotice, useShareUrl } from "../../../_lib/share";
import { trpc } from "../../../_lib/trpc";
import { useAsPlayer } from "../../../_lib/viewer";
import { editorPath, lobbyPath } from "../paths";
import type { Draft } from "./useDraft";

export interface Saved {
  id: string;
  draft: Draft;
  /** The name of its owner, where that is someone else. */
  by: string | null;
}

interface Props {
  draft: Draft;
  opened: Saved | null;
  /** Why the board cannot be saved, and why it cannot be played. */
  faults: { saving: string | null; playing: string | null };
  onName: (name: string) => void;
}

const UNNAMED = "My board";

function standing(saved: Saved | null, changed: boolean): string {
  if (!saved) return "Not saved yet.";
  if (saved.by) return `A board by ${saved.by}. Saving makes a copy of your own.`;
  return changed ? "Changed since you saved it." : "Saved to your account.";
}

/** Names a board, saves it, shares it and takes it to a lobby. */
export function Keeping({ draft, opened, faults, onName }: Props): ReactNode {
  const router = useRouter();
  const asPlayer = useAsPlayer();
  const shareUrl = useShareUrl();
  const utils = trpc.useUtils();
  const store = trpc.design.save.useMutation({ onSuccess: () => utils.design.invalidate() });
  const [saved, setSaved] = useState(opened);
  const [link, setLink] = useState<string | null>(null);
  const { board, rules } = draft;
  const name = draft.name.trim() || UNNAMED;
  const changed = JSON.stringify(draft) !== JSON.stringify(saved?.draft);

  function save(asCopy: boolean, then?: (id: string) => void): void {
    if (faults.saving) return void toast.error(faults.saving);
    if (store.isPending) return;
    const id = asCopy || saved?.by ? undefined : saved?.id;
    const onSuccess = (stored: { id: string }): void => {
      setSaved({ id: stored.id, draft, by: null });
      setLink(null);
      history.replaceState(null, "", editorPath(stored.id));
      then?.(stored.id);
    };
    asPlayer(() => store.mutate({ mode: "snakes", id, name, data: { board, rules } }, { onSuccess }));
  }

  function share(id: string): void {
    setLink(shareUrl(editorPath(id)));
    void copyWithNotice(shareUrl(editorPath(id)), "Link");
  }

  function play(local: boolean): void {
    if (faults.playing) toast.error(faults.playing);
    else router.push(lobbyPath({ board: { name, ...board }, rules }, local));
  }

  return (
    <section aria-label="Save and play" className="card grid grid-cols-1 gap-2 p-4 text-sm">
      <div className="flex gap-1.5">
        <input
          aria-label="Board name"
          placeholder={UNNAMED}
          className="field"
          maxLength={LONGEST_NAME}
          autoComplete="off"
          value={draft.name}
          onChange={({ target }) => onName(target.value)}
        />
        <button className="button" onClick={() => save(false)}>
          <Save aria-hidden /> Save
        </button>
      </div>
      <div className="flex flex-wrap gap-1.5 *:flex-auto *:px-2">
        <button className="button primary" onClick={() => play(true)}>
          <UsersRound aria-hidden /> Pass and play
        </button>
        <button className="button" onClick={() => play(false)}>
          <Users aria-hidden /> Use in a lobby
        </button>
        <button className="button" onClick={() => (saved && !changed ? share(saved.id) : save(false, share))}>
          <Link2 aria-hidden /> Share
        </button>
      </div>
      <div className="flex min-h-6 items-center justify-between gap-2">
        <p role="status" className="text-soft wrap-anywhere">
          {standing(saved, changed)}
        </p>
        {saved && !saved.by && (
          <button className="link min-h-6 shrink-0" onClick={() => save(true)}>
            Save as a copy
          </button>
        )}
      </div>
      {link && (
        <input
          readOnly
          aria-label="Link to this board"
          className="field"
          value={link}
          onFocus={({ target }) => target.select()}
        />
      )}
    </section>
  );
}
