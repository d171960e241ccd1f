/** The save file of a terminal 2048. A line is a name, the size, the score, and then the cells row by row. */
import { accept, refuse, type Result } from "../contract";
import { linesOf } from "../text";
import type { Position } from "./game";
import { LEVEL_IDS, LEVELS, type Level } from "./levels";
import { faultOf, isTile, placeOf } from "./position";

export const MOST_SAVE_BYTES = 100 * 1024;
const LONGEST_LINE = 1000;
/** A name may end in numbers, as "Agent 0 0 7" does, but a longer run belongs to the board. */
const MOST_NUMBERS_IN_NAME = 3;

export interface Save extends Position {
  name: string;
  level: Level;
}

export interface SaveLine {
  /** From 1. */
  number: number;
  text: string;
  save: Result<Save>;
}

const isWhole = (word: string): boolean => /^\d+$/.test(word);

/** Whether the words before `at`, if read as a name, would swallow the beginning of a larger board. */
function followsCells(words: string[], at: number): boolean {
  if (at <= MOST_NUMBERS_IN_NAME) return false;
  const last = words.slice(at - MOST_NUMBERS_IN_NAME - 1, at);
  return (
    last.every(isWhole) &&
    last
      .slice(-2)
      .map(Number)
      .every((value) => value === 0 || isTile(value))
  );
}

/** A name may hold digits, so the size is the 3, 4 or 5 that best fits the number of words after it. */
function findSize(words: string[]): { at: number; level: Level } | undefined {
  const candidates = words.flatMap((word, at) => {
    const level = LEVEL_IDS.find((id) => String(LEVELS[id].size) === word);
    if (!level || followsCells(words, at)) return [];
    return [{ at, level, miss: Math.abs(words.length - at - 2 - LEVELS[level].size ** 2) }];
  });
  return candidates.sort((a, b) => a.miss - b.miss).at(0);
}

/** The save, or what is wrong with it. */
function parse(line: string): Save | string {
  if (line.length > LONGEST_LINE) return `it is longer than ${LONGEST_LINE} characters`;
  const words = line.split(/\s+/);
  const found = findSize(words);
  if (!found)
    return "it has no board size of 3, 4 or 5. A save is a name, the size, the score and the cells, with spaces between";
  const { size } = LEVELS[found.level];
  const [score, ...cells] = words.slice(found.at + 1);
  if (score === undefined) return "it ends after the size, with no score and no cells";
  if (!isWhole(score)) return `the score "${score}" is not a whole number from 0 up`;
  const odd = cells.length === size ** 2 ? cells.findIndex((word) => !isWhole(word)) : -1;
  if (odd !== -1) return `"${cells[odd]}" in ${placeOf(odd, size)} is not a power of two from 2 up`;
  const position = { score: Number(score), cells: cells.map(Number) };
  return faultOf(position, size) ?? { name: words.slice(0, found.at).join(" "), level: found.level, ...position };
}

function* saveLines(file: string): Generator<SaveLine> {
  for (const [index, line] of linesOf(file).entries()) {
    // DOS programs end a text file with Ctrl-Z.
    const text = line.replace("\u001a", "").trim();
    if (text === "") continue;
    const read = parse(text);
    const save = typeof read === "string" ? refuse("bad-save", `Line ${index + 1}: ${read}.`) : accept(read);
    yield { number: index + 1, text, save };
  }
}

/** Every line that is not blank. One that is wrong spoils no other. */
export function readSaves(file: string): SaveLine[] {
  return [...saveLines(file)];
}

/** It runs on the server's event loop, so it reads no further than the second save. */
export function readOneSave(text: string): Result<Save> {
  if (text.length > MOST_SAVE_BYTES)
    return refuse("bad-save", `A save file may have ${MOST_SAVE_BYTES / 1024} KiB at most.`);
  const [first, second]: Iterable<SaveLine | undefined> = saveLines(text);
  if (!first) return refuse("bad-save", "There is no save in this text.");
  if (!first.save.ok || !second) return first.save;
  return second.save.ok ? refuse("several-saves", "This holds several saves. Pick one line.") : second.save;
}

/** As the terminal game writes it, with a space after every cell. */
export function writeSave(name: string, { cells, score }: Position): string {
  return `${name} ${Math.sqrt(cells.length)} ${score} ${cells.join(" ")} \n`;
}
