import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { hasReference } from "../../../test/reference";
import { decodeText } from "../../text";
import { PRESETS } from "../presets";
import { readBoards } from "./read";
import { writeCsv, writeJson } from "./write";

// prettier-ignore
const JUMPS = { snakes: [[25, 4], [18, 9]], ladders: [[3, 22]] };

test.each([
  '{"snakes": [[25, 4], [18, 9]], "ladders": [[3, 22]]}',
  '```json\n// ours\n{"Snakes": [["25", "4"], [18.0, 9]], "ladders": [[3, 22],],}\n```',
  '{"25": 4, "18": 9, "3": 22}',
  "{25: 4, 18: 9, 3: 22}",
  "{'snakes': [(25, 4), (18, 9)], 'ladders': {3: 22}}",
  '{"board": {"snakes": [{"head": 25, "tail": 4}, {"start": 18, "end": 9}], "ladders": [{"foot": 3, "top": 22}]}}',
  '[{"type": "snake", "from": 25, "to": 4}, [18, 9], [3, 22]]',
  "type,from,to\nsnake,25,4\nsnake,18,9\nladder,3,22",
  "\ufeffsep=;\r\nClass 4B, 2024;;\r\n;;\r\nTo ;From ;Kind\r\n-;-;\r\n4,0;2.5E+01;**Snake**\r\n9;１８;\r\n22;3;LADDER\r\n35;46;Total",
  '# Exported: 2020-01-02\n"from"\t"to"\t"note"\n25\t4\t"two\nlines"\n18\t9\n3\t22',
  "| From | To |\n|---|---|\n| 25 | 4 |\n| 18 | 9 |\n| 3 | 22 |",
  "snake,25,4\nsnake,18,9\nladder,3,22",
  "Snakes: 25->4, 18 → 9\nLadders: 3 to 22",
  "Snakes 25–4; 18 >9 and ladders 3=>22",
  "Snakes & Ladders, room 12, 2024-05-01\n## Snakes\n1. 25-4\n2. 18-9\n## Ladders\n- 3 up to 22",
  "Snake 1: from 25 to 4\nSnake 2: 18 9\n\u001b[32mLadder 1: 3-22\u001b[0m",
  "25 4\r18 9\r3 22",
  "2\n25 4\n18 9\n\n1\n3 22\n2\nPlayer 7\nBo",
  "100\n2\n25 4\n18 9\n1\n3 22",
])("%j is read", (text) => expect(readBoards(text).value).toMatchObject([{ board: { size: 100, ...JUMPS } }]));

test.each(["Size: 30\n3-22", "30 squares\n3-22", "Board 6 x 5\n3-22", "size;30\nfrom;to\n3;22", "30\n0\n1\n3 22"])(
  "%j gives its size",
  (text) => expect(readBoards(text).value[0].board).toEqual({ size: 30, snakes: [], ladders: [[3, 22]] }),
);

// prettier-ignore
test.each([
  ["Snakes: 4-25", { snakes: [[4, 25]] }],
  ["Snakes\n4-25", { snakes: [[4, 25]] }],
  ["type,from,to\nladder,22,3", { ladders: [[22, 3]] }],
  ['{"9": 2, "9": 20}', { snakes: [[9, 2]], ladders: [[9, 20]] }],
  ["17 -> -5", { snakes: [[17, -5]] }],
])("the fault in %j is kept for the check to name", (text, jumps) => expect(readBoards(text).value[0].board).toMatchObject(jumps));

test.each([
  ["", /^No snake or ladder was found/],
  ["type,from,to", /^No snake or ladder was found/],
  ['{"colour": "red"}', /^No snake or ladder was found/],
  [
    "type,from,to\nsnake,25,4\nsnake,about 18,9",
    "Line 3, column “from”: expected a whole number, but found “about 18”.",
  ],
  ["type,from,to\nsnake,25", "Line 2, column “to”: expected a whole number, but found nothing."],
  ["from;to\n1.000;4", "Line 2, column “from”: expected a whole number, but found “1.000”."],
  ['{"size": NaN, "3": 22}', "The size: expected a whole number, but found “NaN”."],
  ['{"3": null}', "The jump from “3”: expected a whole number, but found “null”."],
  ['{"snakes": [[25, 4], [18]]}', "Item 2 of snakes: expected two squares such as [17, 7], but found “[18]”."],
  ['{"3": 22, "overshoot": "loop"}', "The overshoot must be stay, bounce or win, not “loop”."],
  ['{"3": 22}\n{"snakes": [[25, 4]', /^The JSON that begins on line 2 is broken/],
  [`{"${'\\"'.repeat(50_000)}`, /^The JSON that begins on line 1 is broken/],
  ['{"3": 22, "25: 4\n}', /^The JSON that begins on line 1 is broken/],
  ["Snakes: 25-4, 18", "Line 1: expected pairs of squares such as 17-7, but found “Snakes: 25-4, 18”."],
  ["Snakes: 25.5-4", "Line 1: expected a whole number, but found “25.5”."],
  ["Size: big\n3-22", /^Line 1: expected a size/],
  ["3\n25 4\n18 9\n1\n3 22", "Line 1 gives 3 as the number of snakes, but 2 follow."],
  ["1\n25 4", "The text ends before the number of ladders."],
  ["3-22\n".repeat(401), "There are 401 snakes and ladders. The limit is 400."],
  ["9".repeat(102_401), "A board's text is limited to 100 KiB."],
  ["9".repeat(99_000) + " x", /^Line 1: expected pairs/],
  ["[".repeat(40_000) + "]".repeat(40_000), /nested too deeply/],
])("refusal %#", (text, message) => expect(readBoards(text).refusal.message).toMatch(message));

test("lines of JSON give a board each, with its name and overshoot", () => {
  expect(readBoards('{"name":"a","jumps":{"3":22},"overshoot":"win"}\n\n{"size":12}\n').value).toMatchObject([
    { name: "a", overshoot: "win", board: { ladders: [[3, 22]] } },
    { name: undefined, overshoot: undefined, board: { size: 12 } },
  ]);
});

test.each([
  { name: "a\u202eb\u0007\n c", read: "ab c", why: "control characters" },
  { name: `${"x".repeat(59)}🐍`, read: "x".repeat(59), why: "half an emoji, where it is cut short" },
])("a name is read without $why", ({ name, read }) => {
  expect(readBoards(JSON.stringify({ name, size: 30 })).value[0].name).toBe(read);
});

test.each([PRESETS.classic.board, { size: 30, ...JUMPS }, { size: 10, snakes: [], ladders: [] }])(
  "export %# imports again",
  (board) => {
    const name = `=1+1 // "x": (it's),]`;
    expect(readBoards(writeJson(name, board, "bounce")).value).toEqual([{ name, board, overshoot: "bounce" }]);
    expect(readBoards(writeCsv(board)).value).toEqual([{ board }]);
  },
);

test.skipIf(!hasReference)("every reference form is the Starter board", () => {
  const folder = new URL("../../../../shared/data/snakes/forms/", import.meta.url);
  const boards = readdirSync(folder).map(
    (file) => readBoards(decodeText(readFileSync(new URL(file, folder)))).value[0].board,
  );
  expect(new Set(boards.map((board) => JSON.stringify(board)))).toEqual(
    new Set([JSON.stringify(PRESETS.starter.board)]),
  );
});
