import { useDeferredValue, useMemo, useState, type ReactNode } from "react";
import { BOARD_SIZES, SEATS } from "@/games/snakes/board";
import type { Chosen, Column } from "@/games/snakes/files/columns";
import { MOST_BYTES, readBoards, type Import as Found } from "@/games/snakes/files/read";
import { houseRulesOf, type Rules } from "@/games/snakes/house";
import { Dialog } from "../../../_ui/Dialog";
import { Paste } from "../../../_ui/Paste";
import { Problem } from "../../../_ui/Problem";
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

const MOST_COLUMNS = 30;

function Preview({ found, rules: current, onImport }: Omit<Props, "onClose"> & { found: Found }): ReactNode {
  const { name = "", board, overshoot = current.overshoot, switches, notes = [] } = found;
  const rules = { ...current, ...switches, overshoot };
  const houseRules = houseRulesOf(rules).join(", ");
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
        {houseRules && <p>House rules: {houseRules}</p>}
        {notes.length > 0 && (
          <ul aria-label="Left out" className="grid gap-1 border-l-4 border-danger pl-2 wrap-anywhere">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        )}
        <button className="button primary" disabled={!fits} onClick={() => onImport({ name, board, rules })}>
          Use this board
        </button>
      </div>
    </section>
  );
}

/** What the player says that each column holds, by its index. */
type Ends = Partial<Record<number, string>>;

/** Undefined until every beginning has its end. */
function chosenOf(ends: Ends): Chosen | undefined {
  const [from, to] = ["from", "to"].map((end) =>
    Object.entries(ends).flatMap(([index, held]) => (held === end ? [String(Number(index) + 1)] : [])),
  );
  return from.length > 0 && from.length === to.length ? from.flatMap((column, at) => [column, to[at]]) : undefined;
}

function Columns({
  columns,
  ends,
  onEnds,
}: {
  columns: Column[];
  ends: Ends;
  onEnds: (ends: Ends) => void;
}): ReactNode {
  return (
    <fieldset className="grid min-w-0 grid-cols-2 gap-2 text-sm sm:grid-cols-3">
      <legend className="pb-1.5 text-base font-semibold">Which columns say where a jump begins and ends?</legend>
      {columns.slice(0, MOST_COLUMNS).map(({ heading, sample }, index) => (
        <label key={index} className="grid min-w-0 gap-0.5">
          <span className="truncate">
            <bdi className="font-semibold">{heading || `Column ${index + 1}`}</bdi>
            {sample && <span className="text-soft"> {sample}, …</span>}
          </span>
          <select
            className="field"
            value={ends[index] ?? ""}
            onChange={({ target }) => onEnds({ ...ends, [index]: target.value })}
          >
            <option value="">Not used</option>
            <option value="from">Begins on</option>
            <option value="to">Ends on</option>
          </select>
        </label>
      ))}
    </fieldset>
  );
}

export default function Import({ onClose, ...rest }: Props): ReactNode {
  const [text, setText] = useState("");
  const [chosen, setChosen] = useState(0);
  const settled = useDeferredValue(text);
  const unaided = useMemo(() => (settled.trim() ? readBoards(settled) : null), [settled]);
  const columns = unaided?.columns;
  // A choice holds while the headings stay the same, so that a cell can be mended.
  const headings = JSON.stringify(columns?.map(({ heading }) => heading));
  const [choice, setChoice] = useState<{ headings?: string; ends: Ends }>({ ends: {} });
  const ends = choice.headings === headings ? choice.ends : undefined;
  const read = useMemo(() => {
    const given = ends && chosenOf(ends);
    if (!columns) return unaided;
    return given ? readBoards(settled, given) : null;
  }, [settled, unaided, columns, ends]);
  const boards = read?.ok ? read.value : [];
  const index = Math.min(chosen, boards.length - 1);
  return (
    <Dialog title="Import a board" onClose={onClose}>
      <div className="grid grid-cols-1 gap-3">
        <Paste
          label="A list, a sheet or JSON"
          text={text}
          onText={setText}
          mostBytes={MOST_BYTES}
          placeholder={EXAMPLE}
        />
        {columns && (
          <Columns columns={columns} ends={ends ?? {}} onEnds={(next) => setChoice({ headings, ends: next })} />
        )}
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
            <p className="text-sm text-soft">
              {columns
                ? "Choose a column for each end, and the board will show here."
                : "What is read will show here. The size is 100 unless you give one."}
            </p>
          )}
          <Problem className="text-sm">{read?.ok === false && read.refusal.message}</Problem>
        </div>
      </div>
    </Dialog>
  );
}
