import { faulty, gridFrom, type Column, type Found, type Remark } from "./found";
import { fieldsOf, runsIn } from "./lines";
import { lostPuzzle } from "./notations";
import { continues, givensIn, keepsGivens, type Context } from "./sequence";
import { LONG_WORD } from "./unread";
import { JIGSAW, regionsOf, variantOfCells, variantOfField, variantOfKey, variantOfText } from "./variants";
import { quoted, roleOf } from "./words";

/** A record is what stands together on a line, in a table's row or in a JSON object: a puzzle, and facts about it. */

export interface Labeled {
  found: Found;
  label: string;
  column?: Column;
}

export interface PuzzleRecord {
  place: string;
  grids: Labeled[];
  variant: string | null;
  /** What was neither understood nor known to be harmless. */
  unread: string[];
}

export interface Table {
  delimiter: string;
  headings: string[];
}

/** A record with more grids is a list of puzzles. */
const MOST_COMPARED = 8;
const DELIMITERS = ["\t", ";", ",", "|"];
const DIGEST = /^[\da-f]{64}$/;

/** The table that a title heads, if this line has as many fields. */
export function tableOf(title: string, line: string): Table | null {
  for (const delimiter of DELIMITERS) {
    if (!title.includes(delimiter) || /^\s*</.test(line)) continue;
    const headings = fieldsOf(title, delimiter).map((heading) => heading.trim());
    if (headings.length > 1 && headings.length === fieldsOf(line, delimiter).length) return { delimiter, headings };
  }
  return null;
}

/** Text beside a grid may be a map of regions, or data in a form that is not known. */
export function readBeside(record: PuzzleRecord, text: string): void {
  const word = text.length >= 50 && LONG_WORD.exec(text)?.[0];
  if (!word || DIGEST.test(word)) return;
  const regions = regionsOf(word);
  if (regions === "jigsaw") record.variant ??= JIGSAW;
  else if (!regions) record.unread.push(quoted(word));
}

/** Null unless the line has the table's fields. */
export function recordOfRow(line: string, place: string, { delimiter, headings }: Table): PuzzleRecord | null {
  const fields = fieldsOf(line, delimiter);
  if (fields.length !== headings.length) return null;
  const record: PuzzleRecord = { place, grids: [], variant: null, unread: [] };
  for (const [index, field] of fields.entries()) {
    const label = headings[index];
    const column = { number: index + 1, name: label };
    const runs = field.length < 50 ? [] : runsIn(field);
    for (const run of runs) record.grids.push({ found: gridFrom(run, place), label, column });
    if (runs.length > 0) {
      record.variant ??= variantOfText(runs.reduce((rest, run) => rest.replace(run, " "), field));
      continue;
    }
    const lost = roleOf(label) === "puzzle" && lostPuzzle(field);
    if (lost) record.grids.push({ found: faulty(place, lost), label, column });
    record.variant ??= variantOfField(label, field) ?? variantOfCells(field);
    readBeside(record, field);
  }
  return record;
}

export function recordOfLine(line: string, place: string, runs: string[]): PuzzleRecord {
  const record: PuzzleRecord = { place, grids: [], variant: null, unread: [] };
  const delimiter = DELIMITERS.find((mark) => line.includes(mark));
  let [rest, from, number] = ["", 0, 1];
  for (const run of runs) {
    const start = line.indexOf(run, from);
    const before = line.slice(from, start);
    // The word of a key, an attribute or a tag. A word between separators is a field of its own.
    const label = /(\p{L}[\p{L}_]*)[\d ]*["']? *[:=>] *["']?$/u.exec(before.slice(-40))?.[1] ?? "";
    const solution = before.length > 3 && roleOf(before) === "solution" && !run.includes("0");
    number += delimiter ? before.split(delimiter).length - 1 : before.split(/[\s:]+/).length - 1;
    record.grids.push({
      found: gridFrom(run, place),
      label: solution ? "solution" : label,
      column: { number, name: label },
    });
    rest += `${before} `;
    from = start + run.length;
  }
  rest += line.slice(from);
  record.variant = variantOfText(rest) ?? variantOfCells(rest);
  readBeside(record, rest);
  return record;
}

function columnsOf(grids: Labeled[]): Column[] {
  return grids.flatMap(({ column }) => column ?? []);
}

function isChosen({ column }: Labeled, choice: string): boolean {
  return String(column?.number) === choice || column?.name.toLowerCase() === choice.toLowerCase();
}

export type Entry = [Found | Remark, Context?];

/** A record's grids, each with its role, and puzzles first. `choice` is the name or number of the puzzles' column. */
export function entriesOf(record: PuzzleRecord, choice?: string): Entry[] {
  const { place } = record;
  let { variant } = record;
  let grids = record.grids.filter(({ found, label }) => {
    const regions = found.grid && record.grids.length > 1 ? regionsOf(found.grid) : null;
    if (regions !== "boxes") variant ??= regions ? JIGSAW : variantOfKey(label);
    return !regions;
  });
  if (grids.length === 0) grids = record.grids;
  const remarks = (variant ? [] : record.unread).map((what): Entry => [
    { place, remark: `${what} is not understood, and was left out.` },
  ]);

  if (choice !== undefined && grids.some(({ column }) => column)) {
    const chosen = grids.filter((grid) => isChosen(grid, choice));
    const missing = { ...faulty(place, `There is no puzzle in column ${quoted(choice)}.`), columns: columnsOf(grids) };
    const picked = chosen.length > 0 ? chosen.map(({ found }) => found) : [missing];
    return [...picked.map((found): Entry => [found, { label: "", role: "puzzle", variant }]), ...remarks];
  }

  const entries = grids.map((grid) => ({ ...grid, role: roleOf(grid.label), variant }));
  if (entries.length > 1 && entries.length <= MOST_COMPARED) {
    const open = entries.filter(({ found, role }) => found.grid?.includes(0) !== false && role !== "solution");
    for (const entry of entries) {
      const { grid } = entry.found;
      if (grid && open.length === 1 && entry !== open[0] && !grid.includes(0)) entry.role = "solution";
      if (!grid || !open.includes(entry) || entry.role === "progress") continue;
      for (const other of open) {
        const givens = other.found.grid;
        if (!givens || other.role === "progress" || (other.label === entry.label && entry.label !== "")) continue;
        if (other === entry || !keepsGivens(grid, givens)) continue;
        if (!continues(grid, givens)) {
          // A game that is saved before its first move holds its puzzle twice.
          if (entry.label && givensIn(grid) === givensIn(givens) && open.indexOf(other) < open.indexOf(entry))
            entry.role = "progress";
        } else if (entry.column && other.role !== "puzzle") {
          const fault = "One grid here is another with more digits, and it is unclear which column holds the puzzle.";
          return [
            [
              { ...faulty(place, fault), columns: columnsOf(open) },
              { label: "", role: "puzzle", variant },
            ],
          ];
        } else {
          entry.role = "progress";
          const remark = `${quoted(entry.label)} is the puzzle with more digits. It was left out as a player's progress.`;
          remarks.push([{ place, remark, columns: columnsOf(open) }]);
        }
      }
    }
  }

  const isAside = ({ role }: Context): boolean => role === "solution" || role === "progress";
  const puzzles = entries.filter((entry) => !isAside(entry));
  if (puzzles.length === 0) return [...entries.map((entry): Entry => [entry.found, entry]), ...remarks];
  if (puzzles.length > 1 && puzzles.length <= MOST_COMPARED && puzzles.some(({ label, role }) => label && !role))
    if (new Set(puzzles.map(({ label }) => label)).size > 1) {
      const remark = `${puzzles.map(({ label }) => quoted(label)).join(" and ")} were each read as a puzzle.`;
      remarks.push([{ place, remark, columns: columnsOf(puzzles) }]);
    }
  // Of what goes with a puzzle, only a full solution is worth checking against it.
  const solutions = entries.filter(({ found, role }) => role === "solution" && found.grid?.includes(0) === false);
  const unchecked = solutions.filter(({ found }) =>
    puzzles.every((puzzle) => puzzle.found.grid && found.grid && !keepsGivens(found.grid, puzzle.found.grid)),
  );
  return [...[...puzzles, ...unchecked].map((entry): Entry => [entry.found, entry]), ...remarks];
}
