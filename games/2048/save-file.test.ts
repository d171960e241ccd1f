import fc from "fast-check";
import { expect, test } from "vitest";
import { english } from "../../messages/english";
import { hasReference, referenceLines } from "../../test/reference";
import { readOneSave, readSaves, writeSave } from "./save-file";

const zeros = (count) => Array(count).fill(0).join(" ");

const tile = (x, y, value) => ({ position: { x, y }, value });
const columns = [
  [tile(0, 0, 2), null, tile(0, 2, 8)],
  [tile(1, 0, 4), null, null],
  [null, null, null],
];
const browserSave = JSON.stringify({
  grid: { size: 3, cells: columns },
  score: 12,
  over: false,
  won: false,
  keepPlaying: false,
});

test.each([
  { text: `ada 3 12 2 4 ${zeros(7)} `, name: "ada", level: "hard", score: 12 },
  { text: `Team 5 4 32 2 4 ${zeros(14)}`, name: "Team 5", level: "medium", score: 32 },
  { text: `3 3 3 4 2 4 ${zeros(7)}`, name: "3 3", level: "hard", score: 4 },
  { text: `Agent 0 0 4 5 0 2 4 0 0 0 0 0 4 ${zeros(17)}`, name: "Agent 0 0 4", level: "easy", score: 0 },
  { text: `\ufeff\r\n 李\u00a0雷\t3\t8\t2  4 ${zeros(7)}\r\n\u001a`, name: "李 雷", level: "hard", score: 8 },
  { text: `3 8 2 4 ${zeros(7)}`, name: "", level: "hard", score: 8 },
  { text: `"Ann Lee",3,8,2,4,${zeros(7).replaceAll(" ", ",")}`, name: "Ann Lee", level: "hard", score: 8 },
  { text: "Score: 8\n2 4 .\n. . .\n. . .", name: "", level: "hard", score: 8 },
  { text: "2\t4\t\n\t\t\n\t\t8\n", name: "", level: "hard", score: 0 },
  { text: browserSave, name: "", level: "hard", score: 12 },
  { text: `\`\`\`json\n// mine\n${browserSave.replace(/}$/, ",}")}\n\`\`\``, name: "", level: "hard", score: 12 },
  { text: `gameState\t${browserSave}`, name: "", level: "hard", score: 12 },
  { text: JSON.stringify({ bestScore: "90", gameState: browserSave }, null, 2), name: "", level: "hard", score: 12 },
  {
    text: '{"name": "Bo", "Punkte": "4", "board": [[2, 4, null], [0, 0, 0], [0, 0, 0]]}',
    name: "Bo",
    level: "hard",
    score: 4,
  },
  { text: "[[2, 4, 0],\n[0, 0, 0],\n[0, 0, 0]]", name: "", level: "hard", score: 0 },
])("reads $text", ({ text, ...save }) => {
  const { value } = readOneSave(text);
  expect(value).toMatchObject(save);
  expect(value.cells.slice(0, 3)).toEqual([2, 4, 0]);
});

test.each([
  [`ada 4 0 2 ${zeros(14)}`, "Line 1: A 4×4 board has 16 cells, but this has 15."],
  [`\n\nplayer 3 4 0 2 ${zeros(16)}`, "Line 3: A 4×4 board has 16 cells, but this has 17."],
  [`ada 5 0 ${zeros(6)} 4 2 2 ${zeros(15)}`, "Line 1: A 5×5 board has 25 cells, but this has 24."],
  [`ada 3 0 2 0 0 0 0 6 0 0 0`, "Line 1: 6 in row 2, column 3 is not a power of two from 2 up."],
  [`ada 3 0 1 ${zeros(8)}`, "Line 1: 1 in row 1, column 1 is not a power of two from 2 up."],
  [`ada 3 0 2 -2 ${zeros(7)}`, 'Line 1: "-2" in row 1, column 2 is not a power of two from 2 up.'],
  [`ada 3 0 ${2 ** 27} ${zeros(8)}`, "Line 1: The tile in row 1, column 1 is above the limit of 67108864."],
  [`ada 3 1,024 2 ${zeros(8)}`, 'Line 1: The score "1,024" is not a whole number from 0 up.'],
  [`ada 3 10000000000 2 ${zeros(8)}`, "Line 1: The score is above the limit of 9999999999."],
  [`ada 3 0 ${zeros(9)}`, "Line 1: The board has no tile."],
  ["ada 3 0 2 4 2 4 2 4 2 4 2", "nothing can merge"],
  [`ada 6 0 ${zeros(18)} 4 2 2 ${zeros(15)}`, "Line 1: The save has no board size of 3, 4 or 5."],
  [browserSave.slice(0, -9), "Line 1: The JSON is broken"],
  [browserSave.replace('"x":1', '"x":2'), "A tile's position does not agree"],
  [browserSave.replace('"size":3', '"size":4'), "The board is not 4×4"],
  [browserSave.replace('"score":12', '"score":-1'), "The score is not a whole number"],
  [browserSave.replace('"won"', '"spawn"'), 'Not understood: "spawn".'],
  [`${browserSave}\n${browserSave}`, "This holds several saves."],
  [`[${"2,".repeat(5000)}0]`, "The JSON is longer than 10000 characters"],
  ['{"score": 4}', 'no "grid" or "board"'],
  ["[[2, 0], [0, 0]]", "The board is not 3×3, 4×4 or 5×5"],
  ["2 0 0 0\n0 0 0 0\n0 0 0 0", "The board has 3 rows, but not 3 cells in each"],
  ["ada 3", "Line 1: The save ends after the size"],
  ["4 ".repeat(600), "Line 1: The save is longer than 1000 characters."],
  ["x\n".repeat(51_201), "100 KiB at most"],
  [" \n", "There is no save in this text."],
  [`a 3 0 2 ${zeros(8)}\nb 3 0 2 ${zeros(8)}`, "This holds several saves. Pick one line."],
  [`a 3 0 2 ${zeros(8)}\nb 3 0 2 ${zeros(8)}\nnever read`, "This holds several saves. Pick one line."],
  [`a 3 0 2 ${zeros(8)}\nb 3 0 2 ${zeros(7)}`, "Line 2: A 3×3 board has 9 cells, but this has 8."],
])("refusal %#", (text, message) => expect(english.phrase(readOneSave(text).refusal.phrase)).toContain(message));

test("Bob, Bobby and Player 7 are three saves, and a bad line spoils none", () => {
  const file = ["Bob 3 4", "Bobby 3 8", "oops", "Player 7 3 16"].map((head) => `${head} 2 ${zeros(8)}`).join("\n");
  expect(readSaves(file).map(({ save }) => save.ok && [save.value.name, save.value.score])).toEqual([
    ["Bob", 4],
    ["Bobby", 8],
    false,
    ["Player 7", 16],
  ]);
});

test("what is written is read back", () => {
  const names = fc.constantFrom("Ada", "Player 4", "5", "4 4", "1 2 3 4 5", "=1+1");
  const rest = fc
    .constantFrom(7, 14, 23)
    .chain((length) => fc.array(fc.constantFrom(0, 2, 4, 131072), { minLength: length, maxLength: length }));
  const property = fc.property(names, fc.nat(), rest, (name, score, others) => {
    const cells = [...others, 0, 2];
    expect(readOneSave(writeSave(name, { cells, score })).value).toMatchObject({ name, score, cells });
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

test.skipIf(!hasReference)("the terminal game's file is read, and written again to the byte", () => {
  const lines = referenceLines("2048/forms/loadgame.txt").map((line) => `${line}\n`);
  const saves = readSaves(lines.join("")).map(({ save }) => save.value);
  expect(saves.map(({ level }) => level)).toEqual(["hard", "medium", "easy"]);
  expect(saves.map((save) => writeSave(save.name, save))).toEqual(lines);
});
