import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { levelTitle } from "@/games/2048/levels";
import { MOST_SAVE_BYTES, readSaves, writeSave, type Save, type SaveLine } from "@/games/2048/save-file";
import { Paste } from "../../_files/Paste";
import { trpc } from "../../_lib/trpc";
import { useAsPlayer } from "../../_lib/viewer";
import { useFormat } from "../../_text/useFormat";
import { Diagram } from "./Board";

const SHOWN_AT_ONCE = 30;

function SaveCard({ line: { number, save }, onPick }: { line: SaveLine; onPick: (save: Save) => void }): ReactNode {
  const t = useTranslations("2048.import.page");
  const format = useFormat();
  if (!save.ok)
    return <li className="card p-3 text-sm wrap-anywhere text-danger">{format.phrase(save.refusal.phrase)}</li>;
  const { level, cells, score, note } = save.value;
  const name = save.value.name || t("unnamed", { line: number });
  return (
    <li className="card flex gap-3 p-3">
      <div className="w-28 shrink-0">
        <Diagram cells={cells} label={t("boardOnLine", { line: number })} />
      </div>
      <div className="flex min-w-0 flex-1 flex-col">
        <bdi className="truncate font-semibold">{name}</bdi>
        <p className="flex-1 text-sm text-soft">
          {t("levelAndScore", { level: format.phrase(levelTitle(level)), score })}
        </p>
        {note && <p className="pb-1 text-sm font-medium wrap-anywhere">{format.phrase(note)}</p>}
        <button className="button primary" aria-label={t("playOnNamed", { name })} onClick={() => onPick(save.value)}>
          {t("playOn")}
        </button>
      </div>
    </li>
  );
}

export default function Import(): ReactNode {
  const t = useTranslations("2048.import.page");
  const router = useRouter();
  const asPlayer = useAsPlayer();
  const [text, setText] = useState("");
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const open = trpc.save.import.useMutation({ onSuccess: ({ id }) => router.push(`/matches/${id}`) });
  const lines = readSaves(text);
  const playable = lines.filter(({ save }) => save.ok).length;
  const unplayable = lines.length - playable;
  return (
    <div className="grid grid-cols-1 gap-4">
      <p className="max-w-prose text-soft">{t("intro")}</p>
      <Paste
        label={t("fileLabel")}
        text={text}
        onText={setText}
        mostBytes={MOST_SAVE_BYTES}
        placeholder={t("placeholder")}
      />
      <p role="status" className="font-semibold">
        {lines.length === 0 ? t("nothingYet") : t("playable", { count: playable })}
        {unplayable > 0 && <> {t("unplayable", { count: unplayable })}</>}
      </p>
      <ol aria-label={t("saves")} className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {lines.slice(0, shown).map((line) => (
          <SaveCard
            key={line.number}
            line={line}
            onPick={(save) =>
              open.isPending || open.isSuccess || asPlayer(() => open.mutate({ text: writeSave("", save) }))
            }
          />
        ))}
      </ol>
      {lines.length > shown && (
        <button className="button justify-self-center" onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
          {t("showMore")}
        </button>
      )}
    </div>
  );
}
