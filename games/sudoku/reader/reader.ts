import { linesOf } from "../../text";
import { gridFrom, placeOf, type Found } from "./found";
import { pieceOf, runsIn } from "./lines";
import { gridsOfRows, type Row } from "./rows";

/** For text that is read at once. The command streams, so there it is the limit of one line. */
export const MOST_BYTES = 2 ** 20;

export const NO_PUZZLE =
  "No puzzle was found. Give 81 cells, on one line or in nine rows, with 0 or a dot for an empty cell.";

/** So many rows with nothing between them are handed on, to keep a long file out of memory. */
const MOST_ROWS = 900;
/** A line with more cells stands for a whole puzzle. */
const LONGEST_ROW = 36;

const COMMENT = /(^|\s)(#|\/\/).*$|<!--.*?(?:-->|$)/g;
const SOLUTION_LABEL = /solution|solved|answer/i;
const LIST_ITEMS = /^(?:[\s\d.,"'_*xX-]|null|None)*$/;

function isFull(cells: string): boolean {
  return /^[1-9]{81}$/.test(cells);
}

/** Finds the puzzles in a text that it is given line by line. */
export class PuzzleReader {
  private line = 0;
  private found: Found[] = [];
  private rows: Row[] = [];
  private gap = false;
  private inComment = false;
  /** The items so far of a bracketed list, which may run over many lines. */
  private list: { line: number; text: string } | null = null;
  private last: number[] | null = null;
  /** The next grid is left out if it solves the last. */
  private solutionFollows = false;

  /** The puzzles that this line completes. */
  read(text: string): Found[] {
    this.line++;
    const line = this.withoutComments(text.normalize("NFKC"));
    if (line.trim() === "" && line !== text) return [];
    if (this.list || /[[\]]/.test(line)) this.readLists(line);
    else this.take(line, this.line);
    return this.found.splice(0);
  }

  end(): Found[] {
    this.closeList();
    this.closeRows();
    return this.found.splice(0);
  }

  private withoutComments(text: string): string {
    const line = this.inComment ? `<!--${text}` : text;
    this.inComment = line.lastIndexOf("<!--") > line.lastIndexOf("-->");
    return line.replace(COMMENT, "");
  }

  /** Each innermost list of JSON or of a program counts as a line of its own. */
  private readLists(line: string): void {
    for (const part of line.split(/([[\]])/)) {
      if (part === "[") {
        this.closeList();
        this.list = { line: this.line, text: "" };
      } else if (part === "]") {
        this.closeList();
      } else if (
        this.list &&
        this.list.text.length < MOST_BYTES &&
        LIST_ITEMS.test(part) &&
        runsIn(part).length === 0
      ) {
        this.list.text += part;
      } else {
        this.closeList();
        if (part.trim() !== "") this.take(part, this.line);
      }
    }
  }

  private closeList(): void {
    const { list } = this;
    this.list = null;
    if (list?.text.trim()) this.take(list.text.replace(/,\s*$/, ""), list.line);
  }

  private take(text: string, line: number): void {
    const piece = pieceOf(text);
    switch (piece.type) {
      case "rule":
        return;
      case "blank":
        this.gap = true;
        if (this.rows.length >= 9) this.closeRows();
        return;
      case "text":
        this.closeRows();
        this.solutionFollows = SOLUTION_LABEL.test(text);
        return;
      case "puzzles":
        this.closeRows();
        for (const [index, run] of piece.runs.entries()) {
          // Records often hold the solution after the puzzle.
          if (isFull(run) && (index > 0 || SOLUTION_LABEL.test(text))) this.solutionFollows = true;
          this.add(gridFrom(run, placeOf(line, line)));
        }
        return;
      case "row":
        if (piece.cells.length > LONGEST_ROW) {
          this.closeRows();
          if (!piece.filler || piece.cells.length === 81)
            this.add(gridFrom(piece.cells, placeOf(line, line), piece.odd));
          return;
        }
        this.rows.push({ ...piece, line, afterGap: this.gap });
        this.gap = false;
        if (this.rows.length % MOST_ROWS === 0 && !this.rows.some(({ filler }) => filler)) this.closeRows();
    }
  }

  private closeRows(): void {
    if (this.rows.length > 0) for (const found of gridsOfRows(this.rows.splice(0))) this.add(found);
  }

  private add(found: Found): void {
    const { grid } = found;
    const solves =
      this.solutionFollows && grid?.every((digit, cell) => digit !== 0 && [0, digit].includes(this.last?.[cell] ?? -1));
    this.solutionFollows = false;
    this.last = grid;
    if (!solves) this.found.push(found);
  }
}

export function readPuzzles(text: string): Found[] {
  const reader = new PuzzleReader();
  return [...linesOf(text).flatMap((line) => reader.read(line)), ...reader.end()];
}
