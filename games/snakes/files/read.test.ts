import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { english } from "@/messages/english";
import { hasReference } from "../../../test/reference";
import { decodeText } from "../../text";
import { jumpsOf } from "../board";
import { SWITCH_IDS } from "../house";
import { PRESETS } from "../presets";
import { readBoards } from "./read";
import { writeCsv, writeJson } from "./write";

const faultIn = (text, chosen) => english.phrase(readBoards(text, chosen).refusal.phrase);
const notesIn = (text) => (readBoards(text).value[0].notes ?? []).map(english.phrase);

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
  "N°;Type;Case de départ;Case d'arrivée;Longueur\n1;Serpent;25;4;21\n2;Serpent;18;9;9\n3;Échelle;3;22;19",
  "Tipo,A la casilla,De la casilla\nS,4,25\nS,9,18\nE,22,3",
  "Tipo;De;Até\nCobra;25;4\nCobra;18;9\nEscada;3;22",
  "Startfeld\tZielfeld\tFarbe\n25\t4\trot\n18\t9\tblau\n3\t22\tgelb",
  "Type,Top,Bottom\nSnake,25,4\nSnake,18,9\nLadder,22,3",
  "Type,Head,Tail\nSnake,25,4\nSnake,18,9\nLadder,22,3",
  "Type,Head / foot,Tail / top\nSnake,25,4\nSnake,18,9\nLadder,3,22",
  "Snake head,Snake tail,Ladder top,Ladder bottom\n25,4,22,3\n18,9,,",
  "Leitern;;;Schlangen;\nVon;Nach;;Von;Nach\n3;22;;25;4\n;;;18;9",
  "Snakes,,Ladders,\n25,4,3,22\n18,9,,",
  "Snakes,Ladders\n25-4,3-22\n18-9,",
  "Snakes\nHead,Tail\n25,4\n18,9\n\nLadders\nTop,Bottom\n22,3",
  "Square,Goes to\n1,\n2,2\n25,4\n18,9\n3,22",
  "#;To;From\n1;4;25\n2;9;18\n3;22;3",
  "# to from\n4 25\n9 18\n22 3",
  "No From To Length\n1 25 4 21\n2 18 9 9\n3 3 22 19",
  ",from,to\n0,25,4\n1,18,9\n2,3,22",
  "Topic,From,To\nTotal,25,4\nSum,18,9\nSnakes,3,22\nSum,46,35",
  "Serpents : 25 à 4, 18 à 9\nÉchelles : 3 à 22",
  "Schlangen\nvon 25 nach 4\nvon 18 nach 9\nLeitern\nvon 3 nach 22",
  "Snake at 25 takes you to 4\nSnake at 18 takes you to 9\nLadder from 3 to 22",
  "S 25 4\nS2 18 9\n3,22,L",
  "25-4 snake, 18-9 snake, 3-22 ladder",
  "#1 25-4\n#2 18-9 # the small one\n#3 3-22",
  "Our board\nPlayers: 2-4\n25 4, 18 9\n3 22",
  "2 snakes, 1 ladder\n25 4\n18 9\n3 22",
  "SNAKES=2\nLADDERS=1\n25:4\n18:9\n3:22",
  "Snakes\n2\n25 4\n18 9\nLadders\n1\n3 22",
  "snakes = {\n  25: 4,\n  18: 9,\n}\nladders = {3: 22}",
  "snakes:\n  - head: 25\n    tail: 4\n  - head: 18\n    tail: 9\nladders:\n  - [3, 22]",
  '<board>\n<snake from="25" to="4"/>\n<snake from="18" to="9"/>\n<ladder from="3" to="22"/>\n</board>',
  "1\n3 22\n2\n25 4\n18 9",
  "3\n25 4\n18 9\n3 22",
  "1\n1\n3 22\n2\n25 4\n18 9",
  '{"cobras": ["25-4", "18-9"], "escadas": [{"de": 3, "para": 22}], "autor": "Rui"}',
  '{"game": {"snakePositions": [{"top": 25, "bottom": 4}], "snakes": {"18": {"to": 9}}, "ladder_list": [[3, 22]]}}',
  '{"snakes": [[25, 4]], "snakes": [[18, 9]], "ladders": [[3, 22]], "numSnakes": 2, "players": ["a", "b"]}',
  '{"from": 25, "to": 4}\n{"from": 18, "to": 9}\n{"from": 3, "to": 22}',
  '[["to", "from"], [4, 25], [9, 18], [22, 3]]',
  '[["snake", 25, 4], ["snake", 18, 9], ["ladder", 3, 22]]',
  "Sheet: Snakes\nTop\tBottom\n25\t4\n18\t9\n\nSheet: Ladders\n3\t22\n\nSheet: About\nMade at home",
])("%j is read, and nothing is left out", (text) => {
  const [{ board, notes }, ...others] = readBoards(text).value ?? expect.fail(faultIn(text));
  expect({ board, notes, others }).toEqual({ board: { size: 100, ...JUMPS }, others: [] });
});

test.each([
  "Size: 30\n3-22",
  "30 squares\n3-22",
  "Board 6 x 5\n3-22",
  "size;30\nfrom;to\n3;22",
  "30\n0\n1\n3 22",
  "30\n3 22",
  "30\nLadders: 3-22",
  "5 6\nL 3 22",
  "Squares: 1-30\n3-22",
  "Ladders: 3-22, players: 2-4, size: 30",
  "5 rows, 6 columns\n3-22",
  "width=6\nheight=5\n3-22",
  "Nombre de cases : 30\n3-22",
  "Spielfeldgröße: 30\n3-22",
  "Última casilla: 30\n3-22",
  "Snakes and Ladders for Gran, 6x5\n3-22",
  "# size: 30\n3-22",
  "Size: 6x5 (30 squares), Ladders: 3-22",
  "De,Para\n3,22\nTamanho,30",
  "from,to,board size\n3,22,30",
  "from,to,,Size,30\n3,22,,,",
  "from,to,,,\n3,22,,Total squares,30",
  '{"numberOfSquares": 30, "3": 22}',
  '{"config": {"rows": 5, "cols": 6}, "ladders": [[3, 22]]}',
  '{"size": "6x5", "3": 22}',
  '{"dimensions": [6, 5], "3": 22}',
  '{"3": 22} // 30 squares',
  "Sheet: Jumps\n3\t22\n\nSheet: Settings\nSize\t30",
])("%j gives its size", (text) => {
  const { value, refusal } = readBoards(text);
  expect(refusal ?? value[0].board).toEqual({ size: 30, snakes: [], ladders: [[3, 22]] });
});

test.each([
  "[[-1,-1,-1,2],[-1,-1,-1,10],[-1,7,-1,-1]]",
  "board = [[-1,-1,-1,2],[-1,-1,-1,10],[-1,7,-1,-1]];",
  "3 4\n-1 -1 -1 2\n-1 -1 -1 10\n-1 7 -1 -1",
])(
  "the grid %j winds up from the bottom left",
  // prettier-ignore
  (text) => expect(readBoards(text).value[0].board).toEqual({ size: 12, snakes: [[12, 2]], ladders: [[2, 7], [5, 10]] }),
);

test.each([
  "2\n1\n3 22\n1\n25 4\n1\n5 20\n0",
  "board,from,to\nA,25,4\nA,3,22\nB,5,20",
  '{"easy": {"snakes": [[25, 4]], "ladders": [[3, 22]]}, "hard": {"ladders": [[5, 20]]}}',
  '{"boards": [{"jumps": {"25": 4, "3": 22}}, {"jumps": {"5": 20}}]}',
  "Sheet: One\n25\t4\n3\t22\n\nSheet: Two\n5\t20",
])("%j holds two boards", (text) => {
  expect(readBoards(text).value.map(({ board }) => jumpsOf(board).join(" "))).toEqual(["25,4 3,22", "5,20"]);
});

test.each([
  '{"board": {"ladders": [[3, 22]]}, "rules": {"overshoot": "bounce", "sixAgain": true, "twoDice": false}}',
  "Overshoot: bounce back\nA six rolls again: yes\ntwo_dice = no\n3-22",
  "overshoot,bounce\nsixAgain,1\ntwoDice,0\nfrom,to\n3,22",
])("%j gives its rules", (text) => {
  const [{ overshoot, switches, notes }] = readBoards(text).value;
  expect({ overshoot, switches, notes }).toEqual({ overshoot: "bounce", switches: { sixAgain: true, twoDice: false } });
});

test.each([
  ["3-22\nYou need an exact roll to finish", "Line 2: “You need an exact roll to finish” may be a rule"],
  ["Dice: 1-8\n3-22", "Line 1: “Dice: 1-8” may be a rule"],
  ['{"3": 22, "exactFinish": true}', "“exactFinish: true” may be a rule"],
  ['{"3": 22, "rules": {"teams": true}}', "“teams: true” was not understood"],
  ['{"3": 22, "size": 100, "jackpot": 50}', "“jackpot: 50” was not understood"],
  ['[{"from": 3, "to": 22, "active": false}]', "The field “active” was left out"],
  ["from,to,active\n3,22,no", "The column “active” was left out"],
  ["type,from,to\nrocket,3,22", "The type “rocket” is not known"],
  ["N = 6\n3-22", "Line 1: “N = 6” was not understood"],
  ["Mode: teams\n3-22", "Line 1: “Mode: teams” was not understood"],
  ["3-22\n# 25-4", "Line 2: “25-4” is a comment"],
  ["3-22\nMiss a go on 13", "Line 2: “Miss a go on 13” was not understood"],
  ["0\n1\n3 22\n2", "Line 4: “2” was not understood"],
])("%j is read with a note", (text, note) => {
  expect(readBoards(text).value).toMatchObject([{ board: { size: 100, snakes: [], ladders: [[3, 22]] } }]);
  expect(notesIn(text)).toEqual([expect.stringContaining(note)]);
});

test("a note is given once, and those beyond the seventh are counted", () => {
  expect(notesIn("from,to,active\n3,22,no\n25,4,no")).toEqual(["The column “active” was left out."]);
  const notes = notesIn(`3-22${"\nRoll again".repeat(10)}`);
  expect(notes.slice(6)).toEqual([
    "Line 8: “Roll again” may be a rule, and was not applied.",
    "3 more things were left out.",
  ]);
});

test.each(SWITCH_IDS)("the house rule %s is known by the title that the English pages show", (id) => {
  const title = english.phrase({ key: `snakes.about.summary.houseRules.${id}` });
  expect(readBoards(`${title}: yes\n3-22`).value[0].switches).toEqual({ [id]: true });
});

test.each([
  { text: "Nr,Naar,Van\n1,4,25\n2,9,18\n3,22,3", headings: ["Nr", "Naar", "Van"], chosen: ["van", "Naar"] },
  { text: "Van Naar\n25 4\n18 9\n3 22", headings: ["Van", "Naar"], chosen: ["1", "2"] },
  { text: "1,25,4,21\n2,18,9,9\n3,3,22,19", headings: ["", "", "", ""], chosen: ["2", "3"] },
  { text: "Top,Bottom\n25,4\n18,9\n3,22", headings: ["Top", "Bottom"], chosen: ["Top", "Bottom"] },
  { text: "From,To,P,Q\n25,4,3,22\n18,9,,", headings: ["From", "To", "P", "Q"], chosen: ["1", "2", "P", "Q"] },
  { text: '[{"y": 4, "x": 25}, {"y": 9, "x": 18}, {"y": 22, "x": 3}]', headings: ["y", "x"], chosen: ["x", "y"] },
  { text: "[[1, 25, 4], [2, 18, 9], [3, 3, 22]]", headings: ["", "", ""], chosen: ["2", "3"] },
])("the columns of $text are asked for", ({ text, headings, chosen }) => {
  const { refusal, columns } = readBoards(text);
  expect({ code: refusal.code, headings: columns.map(({ heading }) => heading) }).toEqual({
    code: "unclear-columns",
    headings,
  });
  expect(readBoards(text, chosen).value).toEqual([{ board: { size: 100, ...JUMPS } }]);
  expect(faultIn(text, ["1", "9"])).toContain("there is no column “9”");
});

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
  ['Sheet: Ours\n{"snakes": [[25, 4]', /^The JSON that begins on sheet “Ours”, row 1 is broken/],
  ["P,,Q\n1,25,4", "Line 1: it is not clear which columns say where a jump begins and ends: “P”, column 2, “Q”."],
  ["Snakes: 25-4, 18", "Line 1: expected pairs of squares such as 17-7, but found “Snakes: 25-4, 18”."],
  ["Snakes: 25.5-4", "Line 1: expected a whole number, but found “25.5”."],
  ["Size: big\n3-22", /^Line 1: expected a size/],
  ["3\n25 4\n18 9\n1\n3 22", "Line 1: the number of snakes is given as 3, but 2 follow."],
  ["1\n25 4", "The text ends before the number of ladders."],
  ["Snakes: 25-4\nPortals: 5-30", /^Line 2: these numbers stand under “Portals:”/],
  ["Ladders\n3 22\nPortals\n5 30", /^Line 4: these numbers stand under “Portals”/],
  ["Ladders: 3-22, portals: 5-9", /^Line 1: these numbers stand under “portals:”/],
  ["type,from,to\nplayer,1,5", /^Line 2: these numbers stand under “player”/],
  ["Ladder starts: 3 11\nLadder ends: 22 26", /^Line 1: expected pairs/],
  ["Portal 5 to 9\n3-22", /^Line 1: these numbers stand under “Portal”/],
  ["Scores\n12 45", /^Line 2: these numbers stand under “Scores”/],
  ["from,to\n3,22\nPlayer,Score\n1,45", /^Line 4: these numbers stand under/],
  ["from,to\n3,22\nBoard 2,\n5,20", /^Line 3: “Board 2” begins another board/],
  ["Snakes: 25-4\nfrom,to\n3,22", /^Line 1: .* stands apart/],
  ['from,to,note\n3,22,"big\n25,4,small', /^Line 2: a quotation mark is opened and not closed/],
  ["Ladder at 3, length 19", /^Line 1: expected pairs/],
  ["4 <- 25", /^Line 1: expected pairs/],
  ["Snakes\tLadders\n25-4\t2026-03-22\n", /^Line 2: “2026-03-22” is a date/],
  ["7 8\n3 22\n25 4", /^Line 1: “7 8” may be the board's sides or a jump/],
  ["30 2\n3 22\n25 4", /^Line 1: “30 2” may be a size and a count/],
  ["N = 30\n3-22", /^Line 1: “N = 30” was not understood, and may be the size/],
  ['{"velden": 30, "3": 22}', /“velden: 30” was not understood, and may be the size/],
  ['{"size": 30, "slangen": [[25, 4]]}', /^The list “slangen” is not known/],
  ['{"moves": [-1, -1, 21, -1]}', /^The moves are single numbers/],
  ["Size: 30\n3-22\n40 squares", "Line 3: the size is given as 30 squares and as 40. Keep one."],
  ["Rows: 5\n3-22", /^Only one side of the board is given/],
  ["SNAKES=2\n25:4", "Line 1: the number of snakes is given as 2, but 1 follows."],
  ["1\n25 4\n1\n3 22\n1\n5 20", /^Line 5: a third list follows/],
  ["6\n1\n25 4\n1\n3 22", /^Line 1: it is not clear what 6 counts/],
  ["[[-1,-1,-1],[-1,2,-1,-1]]", "Row 2 of the grid has 4 cells, but row 1 has 3."],
  ["Sheet: Snakes\n25\t4\n18\t\n", /^Sheet “Snakes”, row 2: /],
  ["3-22\n".repeat(401), "There are 401 snakes and ladders. The limit is 400."],
  ["9".repeat(102_401), "A board's text is limited to 100 KiB."],
  ["9".repeat(99_000) + " x", /^Line 1: expected pairs/],
  ["[".repeat(40_000) + "]".repeat(40_000), /nested too deeply/],
])("refusal %#", (text, message) => expect(faultIn(text)).toMatch(message));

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

test.each([
  ["Ladder at 3 goes up 19", "a distance"],
  ["Snake 25 -21", "a distance"],
  ["moves[2] = 21\nmoves[26] = 4", "counts from 0"],
  ["Ladder at 3 goes up to 19\nSnake 25 - 21\nSnake 40-2", null],
])("%j is read with the doubt %j", (text, doubt) => {
  expect(notesIn(text).filter((note) => note.includes("taken as squares"))).toEqual(
    doubt ? [expect.stringContaining(doubt)] : [],
  );
});
