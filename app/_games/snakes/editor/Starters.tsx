import { Dices, Download, FilePlus, Upload } from "lucide-react";
import dynamic from "next/dynamic";
import { useState, type ReactNode } from "react";
import { toast } from "sonner";
import { BOARD_SIZES, boardOf, jumpsOf } from "@/games/snakes/board";
import { writeCsv, writeJson } from "@/games/snakes/files/write";
import { PRESET_IDS, PRESETS } from "@/games/snakes/presets";
import type { Pace } from "@/games/snakes/surprise";
import { download } from "../../../_lib/download";
import { counted } from "../../../_lib/format";
import { ask } from "../analyst/ask";
import { resized } from "./edits";
import { NumberField } from "./NumberField";
import { FRESH, isSameDraft, type Drafting } from "./useDraft";

const Import = dynamic(() => import("./Import"));

const PACES: Record<Pace, string> = { short: "Short", medium: "Medium", long: "Long" };

function Row({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      className="flex flex-wrap items-center gap-1.5 *:[.button]:gap-1 *:[.button]:px-2"
    >
      <span className="w-18 shrink-0 font-semibold whitespace-nowrap max-[359px]:w-full sm:w-20">{label}</span>
      {children}
    </div>
  );
}

/** What begins another board or resizes this one, and what takes it out as a file. */
export function Starters({
  draft,
  saved,
  change,
  begin,
  players,
}: Pick<Drafting, "draft" | "saved" | "change" | "begin"> & { players: number }): ReactNode {
  const { board, rules } = draft;
  const [importing, setImporting] = useState(false);
  const [pace, setPace] = useState<Pace>("medium");
  const [searching, setSearching] = useState(false);
  const [news, setNews] = useState<{ text: string; board: typeof board } | null>(null);
  const file = draft.name.replace(/[^\p{L}\p{N}]+/gu, " ").trim() || "board";

  /** The name of a saved board stays with that board. */
  function startFrom(other: Partial<typeof draft> & Pick<typeof draft, "board">, text = ""): void {
    const left = saved ? "This is a new board, and the saved one is as it was." : "";
    setNews({ text: `${text} ${left}`.trim(), board: other.board });
    begin({ ...draft, ...other, name: other.name || (saved ? "" : draft.name) });
  }

  function startAfresh(): void {
    if (!saved && isSameDraft(draft, FRESH)) return;
    setNews({ text: "This is a new board. Undo brings back the last one.", board: FRESH.board });
    begin(FRESH);
  }

  function resize(size: number): void {
    if (size < BOARD_SIZES.min || size > BOARD_SIZES.max)
      return void toast.error(`A board has ${BOARD_SIZES.min} to ${BOARD_SIZES.max} squares.`);
    const changed = resized(board, size);
    const lost = jumpsOf(board).length - jumpsOf(changed).length;
    const text = lost > 0 ? `Removed ${counted(lost, "jump")} that no longer fit. Undo brings them back.` : "";
    setNews({ text, board: changed });
    change({ board: changed });
  }

  async function surprise(): Promise<void> {
    if (searching) return;
    setSearching(true);
    const made = await ask("surprise", { pace, size: board.size, rules, players });
    setSearching(false);
    if (made.ok) startFrom({ board: made.value.board }, `A ${pace} game, aimed at ${made.value.aim} rolls.`);
    else toast.error(made.refusal.message);
  }

  return (
    <section aria-label="Board" className="card grid grid-cols-1 gap-2 p-4 text-sm">
      <div className="flex items-center justify-between gap-2">
        <h2 className="text-xl">Board</h2>
        <button className="button px-2" onClick={startAfresh}>
          <FilePlus aria-hidden /> New board
        </button>
      </div>
      <Row label="Squares">
        <NumberField label="Squares" value={board.size} onCommit={resize} />
        <span className="text-soft">
          {BOARD_SIZES.min} to {BOARD_SIZES.max}
        </span>
      </Row>
      <Row label="Start from">
        <button className="button" onClick={() => startFrom({ board: boardOf(board.size, []) })}>
          Empty
        </button>
        {PRESET_IDS.map((id) => (
          <button key={id} className="button" onClick={() => startFrom({ board: PRESETS[id].board })}>
            {PRESETS[id].name}
          </button>
        ))}
      </Row>
      <Row label="At random">
        <select
          aria-label="Length of game"
          className="button"
          value={pace}
          onChange={({ target }) => setPace(target.value as Pace)}
        >
          {Object.entries(PACES).map(([id, title]) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
        <button className="button" aria-disabled={searching} onClick={() => void surprise()}>
          <Dices aria-hidden className="max-sm:hidden" /> Surprise me
        </button>
      </Row>
      <Row label="File">
        <button className="button" onClick={() => setImporting(true)}>
          <Upload aria-hidden className="max-sm:hidden" /> Import
        </button>
        <button
          aria-label="Export JSON"
          className="button"
          onClick={() => download(`${file}.json`, writeJson(draft.name, board, rules.overshoot), "application/json")}
        >
          <Download aria-hidden /> JSON
        </button>
        <button
          aria-label="Export CSV"
          className="button"
          onClick={() => download(`${file}.csv`, writeCsv(board), "text/csv")}
        >
          <Download aria-hidden /> CSV
        </button>
      </Row>
      <p role="status" className="min-h-5 text-soft">
        {searching ? "Looking for a board…" : news?.board === board && news.text}
      </p>
      {importing && (
        <Import
          rules={rules}
          onClose={() => setImporting(false)}
          onImport={(imported) => {
            startFrom(imported);
            setImporting(false);
          }}
        />
      )}
    </section>
  );
}
