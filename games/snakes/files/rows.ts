/** The rows of a table, once its header is found. */
import { phrase, type Phrase } from "@/messages/phrase";
import type { Jump, Kind } from "../board";
import {
  chosenPairs,
  isEnd,
  jumpOf,
  pairsOf,
  roleOf,
  UnclearColumns,
  type ChosenColumns,
  type Pair,
  type Role,
} from "./columns";
import { asDate, DATE, isJoined, pairsIn } from "./pairs";
import { emptyRawBoard, isWhole, quoted, ReadError, underUnknown, wholeNumber, type RawBoard } from "./raw-board";
import { readRemark, readSettings, setField } from "./settings";
import { KIND_WORDS, kindIn, kindOfType, says, saysOnly } from "./words";

export interface Row {
  place: Phrase;
  cells: string[];
}

/** How to read the rows under one header. */
interface Layout {
  header: Row;
  roles: Role[];
  pairs: Pair[];
  /** Columns with a whole jump in each cell. */
  lists: number[];
}

export const filledIn = (cells: string[]): string[] => cells.filter((cell) => /[\p{L}\d]/u.test(cell));

export const numericIn = (cells: string[]): number[] =>
  cells.flatMap((cell, column) => (isWhole(cell) ? [column] : []));

/** The kind that a caption such as "Snakes" or "Ladders (up)" gives to what is below it. */
function captionKind(text: string): Kind | undefined {
  return saysOnly(text.replace(/\(.*/, ""), ...KIND_WORDS) ? kindIn(text) : undefined;
}

/** Null unless the headings say where the jumps are. */
export function knownLayout(header: Row, below: Row | undefined): Layout | null {
  const { cells } = header;
  const roles = cells.map(roleOf);
  if (roles.some((role, column) => (isEnd(role) || role === "list") && isWhole(cells[column + 1]))) return null;
  const pairs = pairsOf(cells);
  if (pairs.length > 0) return { header, roles, pairs, lists: [] };
  const values = below?.cells ?? [];
  const named = roles.flatMap((role, column) => (role === "list" ? [column] : []));
  if (roles.some(isEnd) || filledIn(cells).length < 2 || named.length === 0) return null;
  // One heading may span the two columns of a jump.
  const spans = named.filter((column) => !cells[column + 1] && isWhole(values[column]) && isWhole(values[column + 1]));
  if (spans.length === named.length) {
    const spanned = spans.map((at): Pair => ({ columns: [at, at + 1], ends: ["from", "to"], kind: kindIn(cells[at]) }));
    return { header, roles, pairs: spanned, lists: [] };
  }
  return named.some((column) => isJoined(values[column] ?? "")) ? { header, roles, pairs: [], lists: named } : null;
}

function cellPlace(row: Phrase, header: Row, column: number): Phrase {
  const heading = header.cells[column];
  return phrase("snakes.editor.places.cell", { row, column: heading ? quoted(heading) : column + 1 });
}

function unclear(header: Row, body: Row[]): UnclearColumns {
  const first = body.find(({ cells }) => numericIn(cells).length > 1) ?? body.at(0);
  const columns = header.cells.map((heading, column) => ({ heading, sample: first?.cells[column] ?? "" }));
  return new UnclearColumns(header.place, columns);
}

/** Reads the rows of one table in order, and keeps what earlier rows say of later ones. */
class TableReader {
  private readonly common = emptyRawBoard();
  /** Where a column names the board of each row. */
  private readonly boards = new Map<string, RawBoard>();
  private board = this.common;
  private caption: Kind | undefined;
  private unknownHeading: string | undefined;
  /** Of each column of squares, since the last total and over all. */
  private sums = new Map<number, [number, number]>();

  constructor(
    private readonly rows: Row[],
    private readonly chosen: ChosenColumns | undefined,
  ) {}

  read(start: number): RawBoard[] {
    let layout: Layout | undefined;
    for (const [index, row] of this.rows.entries()) {
      const isHeader = index > start && numericIn(row.cells).length === 0 && knownLayout(row, this.rows.at(index + 1));
      if (index === start || isHeader) layout = this.layoutAt(index);
      else if (layout) this.readRow(row, layout);
      else this.readOther(row);
    }
    if (this.boards.size === 0) return [this.common];
    return [...this.boards.values()].map(({ name, size, jumps }) => ({
      ...structuredClone({ ...this.common, jumps: [] }),
      name,
      size: size ?? this.common.size,
      jumps: [...this.common.jumps, ...jumps],
    }));
  }

  private layoutAt(index: number): Layout {
    const header = this.rows[index];
    const body = this.rows.slice(index + 1, index + 20);
    this.unknownHeading = undefined;
    const known = knownLayout(header, body.at(0));
    const roles = header.cells.map(roleOf);
    const layout = this.chosen
      ? { header, roles, pairs: chosenPairs(header.cells, this.chosen, header.place), lists: [] }
      : known;
    if (!layout) throw unclear(header, body);

    // A setting may stand beside the table, level with its header.
    const beside = header.cells.findIndex((cell, column) => cell !== "" && /^\d/.test(header.cells[column + 1] ?? ""));
    const text = header.cells.slice(beside, beside + 2).join(": ");
    if (beside !== -1 && readSettings(this.common, { text, place: header.place })) {
      layout.header = { ...header, cells: header.cells.toSpliced(beside, 2, "", "") };
      layout.roles = layout.header.cells.map(roleOf);
    }

    const above = index > 0 && numericIn(this.rows[index - 1].cells).length === 0 ? this.rows[index - 1].cells : [];
    const captions = layout.pairs.map(({ columns }, at) => {
      const left = at === 0 ? 0 : Math.max(...layout.pairs[at - 1].columns) + 1;
      return above.slice(left, Math.max(...columns) + 1).join(" ");
    });
    if (layout.pairs.length > 1 && filledIn(captions).length > 1) {
      this.caption = undefined;
      layout.pairs.forEach((pair, at) => (pair.kind ??= kindIn(captions[at])));
      // They may be two boards.
      if (!this.chosen && layout.pairs.some(({ kind }) => !kind)) throw unclear(header, body);
    }
    const unknown = (column: number): boolean =>
      layout.roles[column] === "unknown" && layout.header.cells[column] !== "" && !this.isUsed(layout, column);
    if (!this.chosen && body.some(({ cells }) => numericIn(cells).filter(unknown).length > 1))
      throw unclear(header, body);
    return layout;
  }

  private isUsed({ pairs, lists }: Layout, column: number): boolean {
    return lists.includes(column) || pairs.some(({ columns }) => columns.includes(column));
  }

  /** A row with no jump. */
  private readOther({ cells, place }: Row): void {
    const text = filledIn(cells).join(": ");
    if (text.includes("\n") && /\n[^\n]*\d[^\p{L}\d\n]+\d/u.test(text))
      throw new ReadError(phrase("snakes.editor.faults.openQuote", { place }));
    readRemark(this.common, { text, place });
    if (captionKind(text)) [this.caption, this.unknownHeading] = [captionKind(text), undefined];
    else if (this.common.jumps.length > 0 && !/\d/.test(text) && says(text, "unknown", "remark"))
      this.unknownHeading = text;
  }

  private isTotal({ cells, place }: Row, { pairs }: Layout): boolean {
    const label = cells.findIndex(
      (cell) => says(cell, "total") && saysOnly(cell, "total", "unknown") && !/\d/.test(cell),
    );
    if (label === -1) return false;
    const columns = pairs.flatMap((pair) => pair.columns);
    const numeric = columns.filter((column) => isWhole(cells[column]));
    if (columns.includes(label) || numeric.length < 2) return true;
    // Anywhere else the word may be a jump's own, so the numbers decide.
    return numeric.every((column) => this.sums.get(column)?.includes(wholeNumber(cells[column], place)));
  }

  private readRow(row: Row, layout: Layout): void {
    const { cells, place } = row;
    const ends = [...layout.lists, ...layout.pairs.flatMap(({ columns }) => columns)].map(
      (column) => cells[column] ?? "",
    );
    const filled = filledIn(cells);
    const isNamed = filled.length > 1 && filled.some((cell) => says(cell, "snake", "ladder") && captionKind(cell));
    if (!isNamed && !ends.every(isWhole) && readSettings(this.common, { text: filled.join(": "), place })) return;
    if (this.isTotal(row, layout)) return void this.sums.forEach((sum) => (sum[0] = 0));
    const isProse = filled.length === 1 && layout.lists.length === 0 && /\p{L}{3}/u.test(filled[0]);
    if (isProse || (!isNamed && !ends.some((cell) => /\d/.test(cell)))) return this.readOther(row);

    const types = this.readBeside(row, layout);
    for (const column of layout.lists) {
      const text = cells[column] ?? "";
      if (text.search(DATE) !== -1) throw asDate({ text, place });
      const kind = kindIn(layout.header.cells[column]) ?? types.at(0);
      for (const jump of pairsIn({ text, place })) this.add(jump, kind, place);
      if (/\p{L}/u.test(text) && !/\d/.test(text)) readRemark(this.common, { text, place });
    }
    const pairs = layout.pairs.filter(({ columns: [one, other], sparse }) =>
      sparse
        ? /\d/.test(cells[other] ?? "") && !["0", "-1", cells[one]].includes(cells[other])
        : layout.pairs.length === 1 || filledIn([cells[one] ?? "", cells[other] ?? ""]).length > 0,
    );
    for (const pair of pairs) {
      const own = types.length === layout.pairs.length ? types[layout.pairs.indexOf(pair)] : types.at(0);
      const kind = pair.kind ?? own ?? this.caption;
      const [one, other] = pair.columns.map((column) => {
        const square = wholeNumber(cells[column] ?? "", cellPlace(place, layout.header, column));
        const [recent, all] = this.sums.get(column) ?? [0, 0];
        this.sums.set(column, [recent + square, all + square]);
        return square;
      });
      const jump = jumpOf(pair, [one, other], kind);
      if (!jump) throw unclear(layout.header, [row]);
      if (this.unknownHeading && !own) throw underUnknown(place, this.unknownHeading);
      this.add(jump, kind, place);
    }
  }

  private add(jump: Jump, kind: Kind | undefined, place: Phrase): void {
    if (this.unknownHeading && !kind) throw underUnknown(place, this.unknownHeading);
    this.board.jumps.push({ kind, jump });
  }

  /** Takes the cells of a row that hold no squares, and gives the kinds that they name. */
  private readBeside({ cells, place }: Row, layout: Layout): (Kind | undefined)[] {
    const { notes } = this.common;
    const types: (Kind | undefined)[] = [];
    const loose: string[] = [];
    const name = cells[layout.roles.indexOf("board")];
    if (name) {
      this.board = this.boards.get(name) ?? { ...emptyRawBoard(), name };
      this.boards.set(name, this.board);
    }
    for (const [column, cell] of cells.entries()) {
      const [heading, role] = [layout.header.cells.at(column), layout.roles.at(column)];
      if (this.isUsed(layout, column) || role === "board") continue;
      if (/\n[^\n]*\d[,;\t|]\d/.test(cell)) throw new ReadError(phrase("snakes.editor.faults.openQuote", { place }));
      if (role === "type") {
        if (!kindOfType(cell) && says(cell, "board", "size", "total", "remark", "rule"))
          throw underUnknown(place, cell);
        types.push(kindOfType(cell));
        if (cell && !kindOfType(cell)) notes.push(phrase("snakes.editor.notes.unknownType", { type: quoted(cell) }));
      } else if (filledIn([cell]).length === 0) continue;
      else if (captionKind(cell) && role !== "remark" && !layout.roles.includes("type")) types.push(captionKind(cell));
      else if (role === "size") setField(this.board, "size", cell, cellPlace(place, layout.header, column));
      else if (!heading) loose.push(cell);
      else if (role !== "remark" && !this.chosen)
        notes.push(phrase("snakes.editor.notes.columnLeftOut", { heading: quoted(heading) }));
    }
    // One number before the squares, under no heading, numbers the row.
    const isIndex = loose.length === 1 && loose[0] === cells[0] && isWhole(cells[0]);
    if (!isIndex && !this.chosen) readRemark(this.common, { text: loose.join(": "), place });
    return types;
  }
}

/** The rows under the header at `start`. Several boards if a column names them. */
export function readRows(rows: Row[], start: number, chosen: ChosenColumns | undefined): RawBoard[] {
  return new TableReader(rows, chosen).read(start);
}
