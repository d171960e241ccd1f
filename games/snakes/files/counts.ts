/**
 * The layouts of programming exercises, where a number stands alone on a line. It is the size, the number of boards,
 * or the number of the snakes, the ladders or the players below it.
 */
import { phrase, type Phrase } from "@/messages/phrase";
import { BOARD_SIZES, kindOf, type Kind } from "../board";
import { numbersIn, pairsIn } from "./pairs";
import { emptyRawBoard, highestSquare, quoted, ReadError, wholeNumber, type Line, type RawBoard } from "./raw-board";
import { noteUnread, readRemark, setSize } from "./settings";
import { kindIn, kindOfType, says, saysOnly } from "./words";

/** A number by itself, and the lines up to the next. */
interface Block {
  count: number;
  place: Phrase;
  jumps: RawBoard["jumps"];
  others: Line[];
}

const isCount = ({ text }: Line): boolean => /^\s*\d+[\s,;]*$/.test(text);

function labelOf(text: string): Kind | undefined {
  return kindOfType(text.replace(/\d/g, ""));
}

function isJump({ text }: Line): boolean {
  return numbersIn(text).length > 1 && (labelOf(text) !== undefined || saysOnly(text, "from", "to"));
}

function blocksOf(lines: Line[]): Block[] {
  const blocks: Block[] = [];
  for (const line of lines) {
    const { text, place } = line;
    if (isCount(line)) blocks.push({ count: wholeNumber(numbersIn(text)[0], place), place, jumps: [], others: [] });
    else if (!isJump(line)) blocks[blocks.length - 1].others.push(line);
    else if (numbersIn(text).length > 2)
      throw new ReadError(phrase("snakes.editor.faults.notTwoSquares", { place, found: quoted(text) }));
    else blocks[blocks.length - 1].jumps.push({ kind: labelOf(text), jump: pairsIn(line)[0] });
  }
  return blocks;
}

function areAll({ jumps }: Block, kind: Kind): boolean {
  return jumps.every(({ jump }) => kindOf(jump) === kind);
}

function addList(raw: RawBoard, { count, place, jumps, others }: Block, kind: Kind | undefined): void {
  if (jumps.length !== count)
    throw new ReadError(
      phrase(`snakes.editor.faults.wrongCount.${kind ?? "jumps"}`, { place, count, found: jumps.length }),
    );
  for (const each of jumps) raw.jumps.push({ ...each, kind: each.kind ?? kind });
  for (const line of others) readRemark(raw, line);
}

const isList = (block: Block | undefined): boolean => block?.count === 0 || Boolean(block?.jumps.length);

/** Takes one board's blocks off the front. */
function addBoard(raw: RawBoard, blocks: Block[]): void {
  const first = blocks.shift();
  if (!first) throw new ReadError(phrase("snakes.editor.faults.endsBeforeCount.snakes"));
  const [second] = blocks;
  if (isList(second)) {
    blocks.shift();
    // Snakes come first, unless every jump says otherwise.
    const turned = areAll(first, "ladders") && areAll(second, "snakes");
    addList(raw, first, turned ? "ladders" : "snakes");
    addList(raw, second, turned ? "snakes" : "ladders");
    return;
  }
  const only = (["snakes", "ladders"] as const).find((kind) => areAll(first, kind));
  addList(raw, first, only);
  if (only && first.count > 0)
    throw new ReadError(phrase(`snakes.editor.faults.endsBeforeCount.${only === "snakes" ? "ladders" : "snakes"}`));
}

/** What follows the board: the players, who are no part of it, or else something to report. */
function readRest(raw: RawBoard, blocks: Block[]): void {
  for (const { count, place, jumps, others } of blocks) {
    if (jumps.length > 0) throw new ReadError(phrase("snakes.editor.faults.thirdList", { place }));
    if (others.length < count) noteUnread(raw, { text: String(count), place });
    if (others.length === 0) raw.unexplained.push({ text: String(count), place, number: count });
    for (const line of others.slice(count)) readRemark(raw, line);
  }
}

/** Null for any other text. */
export function readCounts(all: Line[]): RawBoard[] | null {
  const lines = all.filter(({ text }) => /[\p{L}\d]/u.test(text));
  const start = lines.findIndex(isCount);
  const isHeaded = lines.some(({ text }) => kindIn(text) && (says(text, "snakes", "ladders") || !/\d/.test(text)));
  if (start === -1 || isHeaded || lines.slice(0, start).some(isJump)) return null;
  const raw = emptyRawBoard();
  for (const line of lines.slice(0, start)) readRemark(raw, line);

  const blocks = blocksOf(lines.slice(start));
  const [first] = blocks;
  const lists = blocks.filter(isList).length;
  if (
    first.jumps.length > 0 &&
    lists === 1 &&
    first.count !== first.jumps.length &&
    first.count >= highestSquare(first.jumps)
  ) {
    setSize(raw, first.count, first.place);
    addList(raw, { ...first, count: first.jumps.length }, undefined);
    readRest(raw, blocks.slice(1));
    return [raw];
  }
  let boards = 1;
  if (!isList(first) && blocks.length > 1) {
    blocks.shift();
    for (const line of first.others) readRemark(raw, line);
    if (lists === 2 * first.count) boards = first.count;
    else if (first.count >= BOARD_SIZES.min || lists <= 2) addSize(raw, first, blocks);
    else
      throw new ReadError(
        phrase("snakes.editor.faults.wrongCount.boards", { place: first.place, count: first.count, lists }),
      );
  }
  const rawBoards = Array.from({ length: boards }, () => structuredClone(raw));
  for (const each of rawBoards) addBoard(each, blocks);
  readRest(rawBoards[boards - 1], blocks);
  return rawBoards;
}

/** The first number is the size, unless the jumps go beyond it. Then it may be the length of a side. */
function addSize(raw: RawBoard, { count, place }: Block, blocks: Block[]): void {
  const highest = highestSquare(blocks.flatMap(({ jumps }) => jumps));
  if (count >= BOARD_SIZES.min && (count >= highest || count ** 2 > BOARD_SIZES.max)) return setSize(raw, count, place);
  throw new ReadError(phrase("snakes.editor.faults.unclearCount", { place, count }));
}
