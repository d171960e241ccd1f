import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { useId, useState, type ReactNode } from "react";
import { useHydrated } from "../../../_lib/browser";
import { messageOf, trpc } from "../../../_lib/trpc";
import { useViewer } from "../../../_lib/viewer";
import { Empty } from "../../../_ui/Section";
import { editorPath } from "../paths";
import { Editor } from "./Editor";
import { useKept } from "./kept";
import { openBoard } from "./open";

export default function EditorPage(): ReactNode {
  // Read once: the editor writes its board's link to the address, and must not open afresh.
  const [id] = useState(useSearchParams().get("board"));
  const { client } = trpc.useUtils();
  const kept = useKept();
  const signedIn = useViewer() !== null;
  const { data, error, isPending } = useQuery({
    // What an earlier visit opened is older than what the browser has kept since.
    queryKey: ["snakes-editor", useId()],
    queryFn: () => openBoard(client, id, kept, signedIn),
    enabled: useHydrated(),
    refetchOnWindowFocus: false,
  });
  if (data) return <Editor opened={data} />;
  if (isPending)
    return (
      <p role="status" className="min-h-dvh text-soft">
        Opening the board…
      </p>
    );
  return (
    <Empty>
      {error ? messageOf(error) : "There is no board at this link. Its owner may have deleted it."}{" "}
      <a href={editorPath()} className="link">
        Open the editor
      </a>
    </Empty>
  );
}
