import { PencilRuler, Trash2 } from "lucide-react";
import Link from "next/link";
import { useState, type ReactNode } from "react";
import { PRESETS } from "@/games/snakes/presets";
import { trpc } from "../../_lib/trpc";
import { Confirm } from "../../_ui/Confirm";
import { Picture } from "./board/Picture";
import { PassAndPlay } from "./PassAndPlay";
import { editorPath, lobbyPath } from "./paths";
import { useSavedBoards, type SavedBoard } from "./useSavedBoards";
import { boardSummary } from "./words";

function SavedBoards(): ReactNode {
  const boards = useSavedBoards();
  const utils = trpc.useUtils();
  const remove = trpc.design.delete.useMutation({ onSuccess: () => utils.design.list.invalidate() });
  const [doomed, setDoomed] = useState<SavedBoard | null>(null);
  return (
    <div className="h-44 overflow-y-auto border-t border-line">
      {boards?.length === 0 && (
        <p className="grid h-full place-items-center text-center text-sm text-soft">
          The boards that you save in the editor are kept here.
        </p>
      )}
      <ul aria-label="Your boards">
        {boards?.map((saved) => (
          <li key={saved.id} className="flex items-center gap-1.5 border-b border-line px-1 py-1.5 text-sm">
            <Link href={editorPath(saved.id)} className="min-w-0 flex-1">
              <bdi className="link block text-base wrap-anywhere">{saved.name}</bdi>
              <span className="block text-soft">{boardSummary(saved.board)}</span>
            </Link>
            <Link
              href={lobbyPath({ board: { name: saved.name, ...saved.board }, rules: saved.rules }, false)}
              prefetch={false}
              aria-label={`Play on ${saved.name}`}
              className="button"
            >
              Play
            </Link>
            <button aria-label={`Delete ${saved.name}`} className="button px-2.5" onClick={() => setDoomed(saved)}>
              <Trash2 aria-hidden />
            </button>
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title="Delete this board?"
          yes="Delete"
          no="Keep it"
          onYes={() => remove.mutate({ id: doomed.id })}
          onClose={() => setDoomed(null)}
        >
          Links to “{doomed.name}” will stop working. Matches played on it are not changed.
        </Confirm>
      )}
    </div>
  );
}

export default function Menu(): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-2">
      <PassAndPlay />
      <section aria-label="Boards" className="card grid grid-cols-1 gap-4 p-4 sm:p-5">
        <div className="flex gap-4">
          <div className="grid flex-1 justify-items-start gap-2">
            <h2 className="text-2xl">Boards</h2>
            <p className="text-sm text-soft">Draw your own, and see exactly how long it takes and who it favors.</p>
            <Link href={editorPath()} className="button">
              <PencilRuler aria-hidden /> Board editor
            </Link>
          </div>
          <div aria-hidden className="size-28 shrink-0 rotate-2 sm:size-32">
            <Picture board={PRESETS.classic.board} />
          </div>
        </div>
        <SavedBoards />
      </section>
    </div>
  );
}
