import { accept, refuse, type Result } from "../../contract";
import { linesOf, printable } from "../../text";
import { BOARD_SIZES, kindOf, LONGEST_NAME, type Board, type Jump, type Kind } from "../board";
import type { Overshoot } from "../house";
import { readJson } from "./json";
import { Misread, type Sheet } from "./sheet";
import { readTable } from "./table";
import { readCounts, readTyped } from "./typed";

export const MOST_BYTES = 100 * 1024;

const DEFAULT_SIZE = 100;

/** A board as it was read. `checkBoard` says whether it can be played. */
export interface Import {
  name?: string;
  board: Board;
  overshoot?: Overshoot;
}

const FENCE_OR_COMMENT = /^\s*(```|#|\/\/)/;

/** What copying leaves behind: terminal colors, HTML tags, Markdown's stars and control characters. */
const LITTER = /\p{Cc}\[[\d;]*m|<\/?[a-z][^<>]{0,200}>|&nbsp;|\*\*|(?!\t)\p{Cc}/giu;

/** A Markdown heading looks like a comment, but says what the lines below it are. */
const HEADING = /^\s*#+\s*(snakes|ladders)\W*$/i;

function sheetsOf(text: string): Sheet[] {
  const lines = linesOf(text.normalize("NFKC")).map((line) =>
    FENCE_OR_COMMENT.test(line) && !HEADING.test(line) ? "" : line,
  );
  if (/^\s*(\{|\[(?!\s*[a-z]))/i.test(lines.join(""))) return readJson(lines);
  const plain = lines.map((line) => line.replace(LITTER, "").replace(/ +/g, " "));
  return [readTable(plain) ?? readCounts(plain) ?? readTyped(plain)];
}

function importOf({ name = "", size, overshoot, jumps }: Sheet): Import {
  if (jumps.length === 0 && size === undefined)
    throw new Misread("No snake or ladder was found. Write them like “Snakes: 17-7, 54-34” and “Ladders: 62-81”.");
  if (jumps.length > BOARD_SIZES.max)
    throw new Misread(`There are ${jumps.length} snakes and ladders. The limit is ${BOARD_SIZES.max}.`);
  const only = (wanted: Kind): Jump[] =>
    jumps.filter(({ kind, jump }) => (kind ?? kindOf(jump)) === wanted).map(({ jump }) => jump);
  return {
    // The cut may split a character.
    name: printable(printable(name).slice(0, LONGEST_NAME)) || undefined,
    board: { size: size ?? DEFAULT_SIZE, snakes: only("snakes"), ladders: only("ladders") },
    overshoot,
  };
}

/** Every board in a text of any known form. Only lines of JSON hold more than one. */
export function readBoards(text: string): Result<Import[]> {
  if (text.length > MOST_BYTES) return refuse("too-large", `A board's text is limited to ${MOST_BYTES / 1024} KiB.`);
  try {
    return accept(sheetsOf(text).map(importOf));
  } catch (error) {
    if (error instanceof Misread) return refuse("unreadable", error.message);
    if (error instanceof RangeError) return refuse("unreadable", "The JSON is nested too deeply to be a board.");
    throw error;
  }
}
