import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { useId, useState, type ReactNode } from "react";
import { useHydrated } from "../../../_lib/browser";
import { trpc } from "../../../_lib/trpc";
import { useViewer } from "../../../_lib/viewer";
import { useFormat } from "../../../_text/useFormat";
import { Empty } from "../../../_ui/Section";
import { editorPath } from "../paths";
import { Editor } from "./Editor";
import { openBoard } from "./open";
import { useStoredDrafts } from "./storage";

export default function EditorPage(): ReactNode {
  const t = useTranslations("snakes.editor");
  const format = useFormat();
  // Read once: the editor writes its board's link to the address, and must not open afresh.
  const [id] = useState(useSearchParams().get("board"));
  const { client } = trpc.useUtils();
  const stored = useStoredDrafts();
  const signedIn = useViewer() !== null;
  const { data, error, isPending } = useQuery({
    // What an earlier visit opened is older than what the browser has stored since.
    queryKey: ["snakes-editor", useId()],
    queryFn: () => openBoard(client, id, stored, signedIn, t("defaultName")),
    enabled: useHydrated(),
    refetchOnWindowFocus: false,
  });
  if (data) return <Editor opened={data} />;
  if (isPending)
    return (
      <p role="status" className="min-h-dvh text-soft">
        {t("opening")}
      </p>
    );
  return (
    <Empty>
      {error ? format.error(error) : t("notFound")}{" "}
      <a href={editorPath()} className="link">
        {t("openEditor")}
      </a>
    </Empty>
  );
}
