import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { levelTitle } from "@/games/2048/levels";
import { MOST_SAVE_BYTES, readSaves, writeSave, type Save, type SaveLine } from "@/games/2048/save-file";
import { counted, formatNumber } from "../../_lib/format";
import { trpc } from "../../_lib/trpc";
import { useAsPlayer } from "../../_lib/viewer";
import { Paste } from "../../_ui/Paste";
import { Diagram } from "./Board";

const SHOWN_AT_ONCE = 30;

function Line({ line: { number, save }, onPick }: { line: SaveLine; onPick: (save: Save) => void }): ReactNode {
  if (!save.ok) return <li className="card p-3 text-sm wrap-anywhere text-danger">{save.refusal.message}</li>;
  const { level, cells, score, note } = save.value;
  const name = save.value.name || `Line ${number}`;
  return (
    <li className="card flex gap-3 p-3">
      <div className="w-28 shrink-0">
        <Diagram cells={cells} label={`The board on line ${number}`} />
      </div>
      <div className="flex min-w-0 flex-1 flex-col">
        <bdi className="truncate font-semibold">{name}</bdi>
        <p className="flex-1 text-sm text-soft">
          {levelTitle(level)}, score {formatNumber(score)}
        </p>
        {note && <p className="pb-1 text-sm font-medium wrap-anywhere">{note}</p>}
        <button className="button primary" aria-label={`Play on: ${name}`} onClick={() => onPick(save.value)}>
          Play on
        </button>
      </div>
    </li>
  );
}

export default function Import(): ReactNode {
  const router = useRouter();
  const asPlayer = useAsPlayer();
  const [text, setText] = useState("");
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const open = trpc.save.import.useMutation({ onSuccess: ({ id }) => router.push(`/matches/${id}`) });
  const lines = readSaves(text);
  const good = lines.filter(({ save }) => save.ok).length;
  const bad = lines.length - good;
  return (
    <div className="grid grid-cols-1 gap-4">
      <p className="max-w-prose text-soft">
        Bring a terminal 2048’s save file, the saved state of the original game, or just a board’s rows. You play on as
        practice, which is unranked.
      </p>
      <Paste
        label="Save file"
        text={text}
        onText={setText}
        mostBytes={MOST_SAVE_BYTES}
        placeholder="ada 3 28 2 0 0 4 8 0 0 8 2"
      />
      <p role="status" className="font-semibold">
        {lines.length === 0
          ? "Paste or upload the file, and then pick a game."
          : `${counted(good, "game")} to pick from.`}
        {bad > 0 && ` ${counted(bad, "line")} cannot be played.`}
      </p>
      <ol aria-label="Saves" className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {lines.slice(0, shown).map((line) => (
          <Line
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
          Show more
        </button>
      )}
    </div>
  );
}
