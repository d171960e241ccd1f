/*
 * The position is 30 words, each a band of 27 cells (see bands.ts). Word 9 × band + digit − 1 holds the cells where
 * that digit is placed or may still go, and word OPEN + band the cells with no digit yet. A `dirty` mask has a bit for
 * each digit word that has changed since it was last examined. A guess saves the position to `trail` and a retreat
 * copies it back. These buffers are shared by all calls, so the search allocates nothing.
 */
import type { Grid } from "../grid";
import { BAND_PEERS, COLUMN, LOCKED_COLUMNS, LONE, TRIADS, VIABLE, WHOLE_BAND } from "./bands";

const OPEN = 27;
const WORDS = 30;
const ALL_DIRTY = (1 << 27) - 1;
const CONTRADICTION = -1;

/** Dead ends under one guess beyond which the search is probably meeting the same contradiction again and again. */
const THRASHING = 400;

const position = new Int32Array(WORDS);
const solved = new Int32Array(WORDS);
/** Every level of the search fills a cell, so there are at most 81. */
const trail = new Int32Array(WORDS * 82);
let found = 0;
let deadEnds = 0;

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Takes cells out of a word, and returns the word's dirty bit if it had any of them. */
function strike(word: number, cells: number): number {
  const lost = position[word] & cells;
  position[word] ^= lost;
  return (-lost >>> 31) << word;
}

/** Leaves the cell as the digit's only place in its row, which `settle` then treats as any hidden single. */
function assign(word: number, bit: number): number {
  position[word] &= ~BAND_PEERS[bit];
  return 1 << word;
}

/** Assigns the cells of a band that have one candidate left, and returns the dirty mask. */
function assignNakedSingles(band: number): number {
  const open = position[OPEN + band];
  if (open === 0) return 0;
  const first = 9 * band;
  let once = 0;
  let twice = 0;
  for (let word = first; word < first + 9; word++) {
    twice |= once & position[word];
    once |= position[word];
  }
  if (once !== WHOLE_BAND) return CONTRADICTION;
  let dirty = 0;
  for (let singles = open & ~twice; singles !== 0; singles &= singles - 1) {
    const bit = lowestBit(singles);
    const word = firstCandidate(band, bit);
    if (word === CONTRADICTION) return CONTRADICTION;
    dirty |= assign(word, bit);
  }
  return dirty;
}

function firstCandidate(band: number, bit: number): number {
  for (let word = 9 * band; word < 9 * band + 9; word++) if ((position[word] >> bit) & 1) return word;
  return CONTRADICTION;
}

/** Applies singles and locked candidates until nothing changes. False means a contradiction. */
function settle(dirty: number): boolean {
  let ahead = 0;
  while (dirty !== 0) {
    // Taking the words in rotation lets changes to one word pile up and be handled together.
    const word = lowestBit(dirty & ahead || dirty);
    ahead = -2 << word;
    let cells = position[word];
    cells &= VIABLE[TRIADS[cells & 511] | (TRIADS[(cells >> 9) & 511] << 3) | (TRIADS[cells >> 18] << 6)];
    if (cells === 0) return false;

    const top = cells & 511;
    const middle = (cells >> 9) & 511;
    const bottom = cells >> 18;
    const locked = LOCKED_COLUMNS[top | middle | bottom];
    dirty |= strike((word + 9) % 27, locked) | strike((word + 18) % 27, locked);

    const band = (word / 9) | 0;
    const placed = (LONE[top] | (LONE[middle] << 9) | (LONE[bottom] << 18)) & position[OPEN + band];
    if (placed !== 0) {
      position[OPEN + band] ^= placed;
      for (let other = 9 * band; other < 9 * band + 9; other++) dirty |= strike(other, placed);
    }
    position[word] = cells;
    dirty &= ~(1 << word);

    if (dirty === 0) {
      dirty = assignNakedSingles(0) | assignNakedSingles(1) | assignNakedSingles(2);
      if (dirty === CONTRADICTION) return false;
    }
  }
  return true;
}

function save(depth: number): void {
  for (let word = 0; word < WORDS; word++) trail[WORDS * depth + word] = position[word];
}

function restore(depth: number): void {
  for (let word = 0; word < WORDS; word++) position[word] = trail[WORDS * depth + word];
}

/** Of the cells with fewest candidates (two, three or more), the one that sees most open cells, as 32 × band + bit. */
function cellToGuess(): number {
  let best = 0;
  let bestScore = -1;
  for (let band = 0; band < 3; band++) {
    let once = 0;
    let twice = 0;
    let thrice = 0;
    let more = 0;
    for (let word = 9 * band; word < 9 * band + 9; word++) {
      const cells = position[word];
      more |= thrice & cells;
      thrice |= twice & cells;
      twice |= once & cells;
      once |= cells;
    }
    const open = position[OPEN + band];
    const pairs = open & ~thrice;
    const triples = open & ~more;
    const rank = pairs !== 0 ? 64 : triples !== 0 ? 32 : 0;
    if (rank + 32 <= bestScore) continue;
    const next = position[OPEN + ((band + 1) % 3)];
    const last = position[OPEN + ((band + 2) % 3)];
    for (let cells = pairs || triples || open; cells !== 0; cells &= cells - 1) {
      const bit = lowestBit(cells);
      const score =
        rank + countBits(open & BAND_PEERS[bit]) + countBits((next & COLUMN[bit]) | ((last & COLUMN[bit]) << 1));
      if (score > bestScore) {
        bestScore = score;
        best = 32 * band + bit;
      }
    }
  }
  return best;
}

/**
 * Tries every candidate and removes those that fail at once. It finds a contradiction that lies away from the cells
 * being guessed, such as three digits with two cells between them. False means a contradiction.
 */
function probe(depth: number): boolean {
  for (let word = 0; word < OPEN; word++) {
    for (let bit = 0; bit < 27; bit++) {
      if (((position[word] & position[OPEN + ((word / 9) | 0)]) >> bit) & 1) {
        save(depth);
        const possible = settle(assign(word, bit));
        restore(depth);
        if (!possible && !settle(strike(word, 1 << bit))) return false;
      }
    }
  }
  return true;
}

/** Counts the solutions of a settled position into `found`, stopping at two. */
function search(depth: number): void {
  while ((position[OPEN] | position[OPEN + 1] | position[OPEN + 2]) !== 0) {
    const cell = cellToGuess();
    const bit = cell & 31;
    const word = firstCandidate(cell >> 5, bit);
    const deadEndsBefore = deadEnds;
    save(depth);
    if (settle(assign(word, bit))) search(depth + 1);
    else deadEnds++;
    if (found === 2) return;
    restore(depth);
    if (!settle(strike(word, 1 << bit))) return;
    if (deadEnds - deadEndsBefore > THRASHING && !probe(depth)) return;
  }
  if (found++ === 0) solved.set(position);
}

/** False means that givens clash. */
function load(puzzle: Grid): boolean {
  position.fill(WHOLE_BAND);
  for (let band = 0; band < 3; band++) {
    for (let bit = 0; bit < 27; bit++) {
      const digit = puzzle[27 * band + bit];
      if (digit === 0) continue;
      const word = 9 * band + digit - 1;
      if (((position[word] >> bit) & 1) === 0) return false;
      assign(word, bit);
    }
  }
  return true;
}

function solvedDigits(puzzle: Grid): number[] {
  const digits = puzzle.slice();
  for (let word = 0; word < OPEN; word++) {
    const first = 27 * ((word / 9) | 0);
    for (let cells = solved[word]; cells !== 0; cells &= cells - 1) digits[first + lowestBit(cells)] = (word % 9) + 1;
  }
  return digits;
}

/** How many solutions a puzzle has, where 2 means several, and the solution if there is exactly one. */
export function solve(puzzle: Grid): { solutions: 0 | 1 | 2; solution: number[] | null } {
  found = 0;
  deadEnds = 0;
  if (load(puzzle) && settle(ALL_DIRTY)) search(0);
  if (found === 1) return { solutions: 1, solution: solvedDigits(puzzle) };
  return { solutions: found === 0 ? 0 : 2, solution: null };
}
