import { useDeferredValue, useMemo, useState, type ReactNode } from "react";
import { BOARD_SIZES, SEATS } from "@/games/snakes/board";
import { MOST_BYTES, readBoards, type Import as Found } from "@/games/snakes/files/read";
import type { Rules } from "@/games/snakes/house";
import { Paste } from "../../../_components/Paste";
import { Problem } from "../../../_components/Problem";
import { Sheet } from "../../../_components/Sheet";
import { useStudy } from "../analyst/ask";
import { Picture } from "../board/Picture";
import { boardSummary } from "../words";
import type { Draft } from "./useDraft";

interface Props {
  rules: Rules;
  onImport: (draft: Draft) => void;
  onClose: () => void;
}

const EXAMPLE = "Size: 100\nSnakes: 17-7, 54-34\nLadders: 62-81, 87-96";

function Preview({ found, rules: current, onImport }: Omit<Props, "onClose"> & { found: Found }): ReactNode {
  const { name = "", board, overshoot = current.overshoot } = found;
  const rules = { ...current, overshoot };
  const { result, stale } = useStudy({ board, rules, players: SEATS.min });
  const fits = board.size >= BOARD_SIZES.min && board.size <= BOARD_SIZES.max;
  const listed = (jumps: number[][]): string => jumps.map((jump) => jump.join("→")).join(", ") || "none";
  return (
    <section aria-label="Preview" className="flex gap-3 text-sm">
      <div className="size-32 shrink-0 sm:size-48">{fits && <Picture board={board} />}</div>
      <div className="grid min-w-0 content-start justify-items-start gap-1.5">
        <p role="status">
          <b>{boardSummary(board)}</b>
          {!stale && result?.ok === false && (
            <span className="block font-medium text-danger">{result.refusal.message}</span>
          )}
        </p>
        <p>Snakes: {listed(board.snakes)}</p>
        <p>Ladders: {listed(board.ladders)}</p>
        <button className="button primary" disabled={!fits} onClick={() => onImport({ name, board, rules })}>
          Use this board
        </button>
      </div>
    </section>
  );
}

export default function Import({ onClose, ...rest }: Props): ReactNode {
  const [text, setText] = useState("");
  const [chosen, setChosen] = useState(0);
  const settled = useDeferredValue(text);
  const read = useMemo(() => (settled.trim() ? readBoards(settled) : null), [settled]);
  const boards = read?.ok ? read.value : [];
  const index = Math.min(chosen, boards.length - 1);
  return (
    <Sheet title="Import a board" onClose={onClose}>
      <div className="grid grid-cols-1 gap-3">
        <Paste label="JSON, CSV or a list" text={text} onText={setText} mostBytes={MOST_BYTES} placeholder={EXAMPLE} />
        {boards.length > 1 && (
          <select
            aria-label="Which board"
            className="field"
            value={index}
            onChange={({ target }) => setChosen(Number(target.value))}
          >
            {boards.map(({ name, overshoot }, number) => (
              <option key={number} value={number}>
                {[`Board ${number + 1} of ${boards.length}`, name, overshoot].filter(Boolean).join(" · ")}
              </option>
            ))}
          </select>
        )}
        <div className="min-h-32 sm:min-h-48">
          {boards.length > 0 && <Preview found={boards[index]} {...rest} />}
          {!read && (
            <p className="text-sm text-soft">What is read will show here. The size is 100 unless you give one.</p>
          )}
          <Problem className="text-sm">{read?.ok === false && read.refusal.message}</Problem>
        </div>
      </div>
    </Sheet>
  );
}
