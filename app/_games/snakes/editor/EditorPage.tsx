import { useSearchParams } from "next/navigation";
import { useState, type ReactNode } from "react";
import { DEFAULT_RULES } from "@/games/snakes/house";
import type { Design } from "@/games/snakes/options";
import { PRESETS } from "@/games/snakes/presets";
import { Empty } from "../../../_components/Section";
import { useHydrated } from "../../../_lib/browser";
import { messageOf, trpc } from "../../../_lib/trpc";
import { useStored } from "../../../_lib/useStored";
import { editorPath } from "../paths";
import { Editor } from "./Editor";
import type { Draft } from "./useDraft";

const FRESH: Draft = { name: "", board: PRESETS.classic.board, rules: DEFAULT_RULES };

function Waiting(): ReactNode {
  return (
    <p role="status" className="min-h-dvh text-soft">
      Opening the board…
    </p>
  );
}

/** The browser keeps a board that has no link yet, so that a reload or a visit to the lobby form loses nothing. */
function Unsaved(): ReactNode {
  const [kept, keep] = useStored("snakes-draft", FRESH);
  return useHydrated() ? <Editor first={kept} opened={null} onDraft={keep} /> : <Waiting />;
}

function Linked({ id }: { id: string }): ReactNode {
  const { data, error } = trpc.design.get.useQuery({ id });
  if (data?.mode === "snakes") {
    const { board, rules } = data.data as Design;
    const draft = { name: data.name, board, rules };
    return <Editor first={draft} opened={{ id, draft, by: data.mine ? null : data.owner }} />;
  }
  if (!data && !error) return <Waiting />;
  return (
    <Empty>
      {error && !error.data ? messageOf(error) : "There is no board at this link. Its owner may have deleted it."}{" "}
      <a href={editorPath()} className="link">
        Make a new board
      </a>
    </Empty>
  );
}

export default function EditorPage(): ReactNode {
  // Read once: saving writes the new board's link to the address, and must not open the editor afresh.
  const [id] = useState(useSearchParams().get("board"));
  return id ? <Linked id={id} /> : <Unsaved />;
}
