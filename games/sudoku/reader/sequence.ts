import { phrase, type Phrase } from "@/messages/phrase";
import type { Grid } from "../grid";
import { CANDIDATES, faulty, identityOf, noted, placeOf, type Found, type Remark } from "./found";
import { ROUNDED } from "./notations";
import { isOfSize, JIGSAW, refusalOf, regionsOf, saysClassic, type Variant } from "./variants";
import { roleOf, type Role } from "./words";

/** No puzzle has one solution with fewer. */
export const FEWEST_GIVENS = 17;

/** How far back a solution's puzzle may be, as in a book with its answers at the end. */
const MOST_EARLIER = 1000;
/** A remark is made once, and a file gets no more than so many. */
const MOST_REMARKS = 100;

/** The fault of a grid that belongs to a puzzle, where the file has none that it fits. */
const WITHOUT_PUZZLE: Partial<Record<Role, Phrase>> = {
  solution: phrase("sudoku.import.faults.solutionAlone"),
  progress: phrase("sudoku.import.faults.progressAlone"),
};

export function keepsGivens(grid: Grid, puzzle: Grid): boolean {
  for (let cell = 0; cell < 81; cell++) if (puzzle[cell] !== 0 && puzzle[cell] !== grid[cell]) return false;
  return true;
}

export function givensIn(grid: Grid): number {
  return grid.reduce((count, digit) => count + Number(digit !== 0), 0);
}

/** Whether the grid is that puzzle with more digits. */
function continues(grid: Grid, puzzle: Grid): boolean {
  return keepsGivens(grid, puzzle) && givensIn(puzzle) >= FEWEST_GIVENS && !keepsGivens(puzzle, grid);
}

/** What is wrong with a whole table is said once, and not for each of its rows. */
function repeatsTableFault({ fault, columns, place }: Found, last: Found): boolean {
  if (!fault || !last.fault) return false;
  const ofTable = fault === ROUNDED || (columns !== undefined && place.first === place.last);
  return ofTable && identityOf(fault) === identityOf(last.fault);
}

/** A variant that a title names. */
interface Heading {
  variant: Variant;
  line: number;
  /** It has met a puzzle. */
  used: boolean;
  /** Other titles stand under it, so it holds until one says "classic". */
  overAll: boolean;
  /** It stands right under a puzzle, which may be the one that it speaks of. */
  trailing: boolean;
}

/** What is known of a grid from its own line or record. */
export interface Context {
  label: string;
  role: Role | null;
  variant: Variant | null;
}

/** Decides, from the order of a file's grids and titles, which grids are classic puzzles. */
export class Sequence {
  private ready: (Found | Remark)[] = [];
  /** The last puzzle or fault, with the remarks since. It is kept back, since a rule may follow it. */
  private held: (Found | Remark)[] = [];
  private last: Found | null = null;
  private earlier: Grid[] = [];
  /** A solution or progress whose puzzle may come next. */
  private waiting: { found: Found; grid: Grid; role: Role | null; refusal: Phrase | null } | null = null;
  private heading: Heading | null = null;
  /** The one that the latest title replaced. */
  private former: Heading | null = null;
  private label = "";
  private adjacent = false;
  private remarks = new Set<string>();

  /** `text` is empty for a comment or a map, which labels no grid. */
  title(text: string, line: number, variant: Variant | null): void {
    const { heading } = this;
    this.former = heading;
    const role = roleOf(text);
    if (text) this.label = text;
    if (variant) this.heading = { variant, line, used: false, overAll: false, trailing: this.adjacent };
    else if (!heading || !text || role === "solution" || role === "progress") return;
    else if (
      heading.used ? !heading.overAll || saysClassic(text) : /^\W*\S+( sudoku)?\W*$/i.test(text) && saysClassic(text)
    )
      this.heading = null;
    else if (!heading.used) this.heading = { ...heading, overAll: true };
  }

  /** The latest title has turned out to be a table's headings. */
  dropTitle(): void {
    this.heading = this.former;
    this.label = "";
  }

  gap(): void {
    if (this.heading?.trailing && !this.heading.used && this.adjacent) this.refuseLast(this.heading);
    this.adjacent = false;
  }

  /** A map of regions belongs to the puzzle just above it if there is one, and to the next if there is one. */
  regions(line: number): void {
    const heading = { variant: JIGSAW, line, used: false, overAll: false, trailing: false };
    if (this.heading?.variant === JIGSAW && this.heading.used) this.heading = { ...this.heading, used: false };
    else if (!this.last?.grid) this.heading = heading;
    else {
      this.refuseLast(heading);
      this.heading = heading;
    }
    this.label = "";
  }

  remark(remark: Remark): void {
    if (this.remarks.size > MOST_REMARKS) return;
    const identity = identityOf(remark.remark);
    if (this.remarks.has(identity)) return;
    this.remarks.add(identity);
    const more = { place: remark.place, remark: phrase("sudoku.import.remarks.more") };
    this.held.push(this.remarks.size > MOST_REMARKS ? more : remark);
  }

  /** `own` is missing for a grid that only its title describes. */
  add(found: Found | Remark, line: number, own?: Context): void {
    const label = own?.label || this.label;
    const context = { label, role: own?.role ?? roleOf(label), variant: own?.variant ?? null };
    const aside = context.role === "solution" || context.role === "progress";
    if ("remark" in found) return context.role === "progress" ? undefined : this.remark(found);
    if (roleOf(this.label) !== "solution") this.label = "";
    this.adjacent = true;

    const { grid } = found;
    if (!grid) {
      if (!(context.role === "progress" && this.last)) this.emit(found, context);
      return;
    }
    const regions = regionsOf(grid);
    if (regions) return regions === "jigsaw" ? this.regions(line) : undefined;
    const full = !grid.includes(0);
    if (full || context.role === "progress") {
      if (!this.belongsToEarlier(found, grid, context, full)) {
        this.settle();
        const refusal = context.variant ? refusalOf(context.variant) : this.refusalByTitle();
        this.waiting = { found, grid, role: context.role, refusal };
      }
      return;
    }
    const puzzle = this.earlier.at(-1);
    if (!puzzle || !continues(grid, puzzle)) return this.addPuzzle(found, grid, context);
    if (aside || found.note === CANDIDATES) return;
    if (context.role === null && /\p{L}{3}/u.test(label))
      this.remark({ place: found.place, remark: phrase("sudoku.import.remarks.likelyProgress") });
    else this.addPuzzle(noted(found, phrase("sudoku.import.notes.likelyProgress")), grid, context);
  }

  /** What is certain so far, or with `all` also the last puzzle. */
  take(all: boolean): (Found | Remark)[] {
    if (all) this.release();
    return this.ready.splice(0);
  }

  end(): void {
    this.settle();
    if (this.heading && !this.heading.used) this.refuseLast(this.heading);
  }

  private belongsToEarlier({ place }: Found, grid: Grid, { role }: Context, full: boolean): boolean {
    const labeled = role === "solution" || role === "progress";
    const puzzle = this.earlier.at(-1);
    if (labeled && ((puzzle && keepsGivens(grid, puzzle)) || this.last?.grid === null)) return true;
    if (!full || !this.earlier.findLast((earlier) => continues(grid, earlier))) return false;
    if (!labeled) this.remark({ place, remark: phrase("sudoku.import.remarks.solvesEarlier") });
    return true;
  }

  private addPuzzle(found: Found, grid: Grid, context: Context): void {
    const { waiting } = this;
    if (waiting && continues(waiting.grid, grid)) {
      this.waiting = null;
      if (waiting.role === null)
        this.remark({ place: waiting.found.place, remark: phrase("sudoku.import.remarks.solvesNext") });
    }
    if (this.earlier.length === 2 * MOST_EARLIER) this.earlier.splice(0, MOST_EARLIER);
    this.earlier.push(grid);
    this.emit(found, context);
  }

  /** No puzzle has come for the grid that waits. A full grid without a label is there to be checked. */
  private settle(): void {
    if (!this.waiting) return;
    const { found, role, refusal } = this.waiting;
    this.waiting = null;
    const fault = refusal ?? (role && WITHOUT_PUZZLE[role]);
    this.hold(fault ? faulty(found.place, fault) : found);
  }

  /** Refuses a grid as the variant that its title names, if any, and marks that title as used. */
  private refusalByTitle(): Phrase | null {
    if (!this.heading) return null;
    this.heading.used = true;
    return refusalOf(this.heading.variant, this.heading.line);
  }

  private emit(found: Found, { variant }: Context): void {
    this.settle();
    const byTitle = this.refusalByTitle();
    const refusal = variant ? refusalOf(variant) : byTitle;
    this.hold(refusal ? faulty(found.place, refusal) : found);
    // A grid of the size that a title gave is all that the title stood for.
    if (!found.grid && this.heading && isOfSize(this.heading.variant)) this.heading = null;
  }

  private hold(found: Found): void {
    if (this.last && repeatsTableFault(found, this.last)) return;
    this.release();
    this.held.push(found);
    this.last = found;
  }

  private release(): void {
    for (const item of this.held) this.ready.push(item);
    this.held.length = 0;
  }

  private refuseLast({ variant, line }: Heading): void {
    const { last } = this;
    if (last?.grid === null) return;
    const refused = last ? faulty(last.place, refusalOf(variant, line)) : faulty(placeOf(line), refusalOf(variant));
    if (this.held[0] === last) this.held[0] = refused;
    else this.held.push(refused);
    this.last = refused;
  }
}
