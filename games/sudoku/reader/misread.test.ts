import { describe, expect, test } from "vitest";
import { english } from "@/messages/english";
import { hasReference, referenceLines } from "@/test/reference";
import { EASY, FULL, POINTING } from "@/test/sudoku";
import { solve } from "../engine/solve";
import { gridOf } from "../grid";
import { atPlace } from "./found";
import { readPuzzles } from "./one-puzzle";
import { readFile } from "./reader";

/** Everything in a file is understood, or known to be harmless, or reported. */

function read(text, column) {
  const { found, remarks } = readFile(text, column);
  return [
    ...found.flatMap(({ grid, place, fault, note }) =>
      [grid?.join("") ?? english.phrase(atPlace(place, fault)), note ? english.phrase(note) : []].flat(),
    ),
    ...remarks.map(({ place, remark }) => english.phrase(atPlace(place, remark))),
  ];
}
const saying = (words) => expect.stringContaining(words);
const lines = (...parts) => parts.flat().join("\n");
const rowsOf = (line, blank = ".", between = "") =>
  line.match(/.{9}/g).map((row) => [...row].map((cell) => (cell === "0" ? blank : cell)).join(between));
const numbers = (line) => line.match(/.{9}/g).map(gridOf);
const json = (value) => JSON.stringify(value);
const pretty = (value) => JSON.stringify(value, null, 2);
const solutionOf = (line) => solve(gridOf(line)).solution.join("");

const SOLVED = solutionOf(EASY);
const BEGUN = SOLVED.slice(0, 18) + EASY.slice(18);
const ROWS = rowsOf(EASY);
const SHEET = rowsOf(EASY, "", ";");
const BOXES = ["111222333", "444555666", "777888999"].map((row) => row.repeat(3)).join("");
const REGIONS = `111122333111222333112222333${BOXES.slice(27)}`;
const LETTERS = REGIONS.replace(/\d/g, (digit) => "abcdefghi"[digit - 1]);
const SIX = "12.4..4..1.32..5.4.6..3.3..6.5.45..2";

const eachCell = (write, between = "") =>
  [...EASY].map((digit, cell) => write(+digit, +BEGUN[cell], cell)).join(between);
const fpuzzles = (more = {}, first = {}) => ({
  size: 9,
  grid: numbers(EASY).map((row, top) =>
    row.map((value, left) => ({
      ...(value ? { value, given: true } : { value: +BEGUN[top * 9 + left] || undefined, centerPencilMarks: [1, 2] }),
      ...(top + left === 0 && first),
    })),
  ),
  solution: gridOf(SOLVED),
  ...more,
});
const ipuz = (more) => ({ kind: ["http://ipuz.org/sudoku#1"], boxes: true, puzzle: numbers(EASY), ...more });
const solo = (params) =>
  `${params}:${EASY.replace(/([1-9])(?=[1-9])/g, "$1_").replace(/0+/g, ({ length }) => (length + 9).toString(36))}`;

test.each([
  ...["Solución", "Lösung", "Corrigé", "Solução", "# Answer"].map((label) => [
    `a solution under ${label}`,
    lines(SHEET, `${label};;;;;;;;`, rowsOf(SOLVED, "", ";")),
  ]),
  ["a solution before its puzzle", lines("Solution", rowsOf(SOLVED), "Puzzle", ROWS)],
  ["a solution in the first column", lines("id,Lösung,Rätsel", `7,${SOLVED},${EASY}`)],
  ...["[State]", "Spielstand:", "Progreso", "En cours"].map((label) => [
    `progress under ${label}`,
    lines("[Puzzle]", ROWS, label, rowsOf(BEGUN)),
  ]),
  ["progress in a column", lines("current;puzzle", `${BEGUN};${EASY}`)],
  ["progress in JSON", pretty({ state: numbers(BEGUN), givens: numbers(EASY), solution: SOLVED })],
  ["a board with a mask", json({ board: numbers(BEGUN), fixed: numbers(EASY).map((row) => row.map(Boolean)) })],
  ["a game saved before its first move", json({ puzzle: EASY, board: EASY })],
  ["f-puzzles with progress", json(fpuzzles({ title: "Monday", antiknight: false, killercage: [] }))],
  ["f-puzzles with the classic rules", pretty(fpuzzles({ ruleset: "Normal sudoku rules apply." }))],
  ["ipuz with progress", `ipuz(${json(ipuz({ saved: numbers(BEGUN), solution: numbers(SOLVED) }))})`],
  ["JSON with a last comma", json(fpuzzles()).replace(/}$/, ",}")],
  ["NaN for a blank", lines(rowsOf(EASY, "NaN", ","))],
  ["JSON in JSON", json({ data: { grids: [{ value: numbers(EASY), solution: numbers(SOLVED) }], results: 1 } })],
  ["HoDoKu", `:0000:x:${eachCell((given, begun) => given || (begun ? `+${begun}` : "."))}:125 126::`],
  ["rows joined by pluses", ROWS.join("+")],
  ["OpenSudoku 3", `<game state="1" data="version: 3&#10;${eachCell((given, begun) => `${begun}|12|${+!given}|`)}"/>`],
  ["OpenSudoku 4", `<game data="version: 4&#10;${eachCell((given, begun) => `${begun}|0|5|${+!given}|`)}"/>`],
  ["an ID of Solo", solo("3x3")],
  ["a link to Solo", `https://example.org/solo.html#${solo("3x3")}`],
  ...[..."–—−□"].map((blank) => [`${blank} for a blank`, lines(rowsOf(EASY, blank, " "))]),
  ...["Row ", "Fila ", "Ligne ", "Zeile ", "Linha ", "R"].map((word) => [
    `rows labeled ${word}1`,
    lines(
      ";A;B;C;D;E;F;G;H;I",
      SHEET.map((row, index) => `${word}${index + 1};${row}`),
    ),
  ]),
  ["a sheet with letters for its rows", lines(SHEET.map((row, index) => `${"ABCDEFGHI"[index]};${row}`))],
  ["the usual boxes as a map", `${EASY} ${BOXES}`],
  ["a variant that is switched off", `https://example.org/?diagonal=0&size=9&variant=classic&p=${EASY}`],
  ["a variant's column that says no", lines("puzzle,diagonal", `${EASY},false`)],
  ...["Needs an X-Wing", "Symmetry: diagonal", "Author: Ann Killer", "Not a killer", "9x9, by A. Knight"].map(
    (title) => [`the title ${title}`, lines(title, EASY)],
  ),
])("reads only the givens of %s", (_, text) => expect(read(text)).toEqual([EASY]));

test("solutions at the end of a book are left out", () => {
  const answers = ["Solutions", "No. 1", rowsOf(SOLVED), "Solution 2", rowsOf(solutionOf(POINTING))];
  expect(read(lines(EASY, POINTING, ...answers))).toEqual([EASY, POINTING]);
});

test.each([
  ["killer", lines("Killer Sudoku 12", "by Ann", ROWS)],
  ["killer", lines("Sudoku asesino", EASY)],
  ["killer", json(ipuz({ cages: [{ cells: [[1, 1]], value: 4 }] }))],
  ["killer", pretty(fpuzzles({ killercage: [{ cells: ["R1C1", "R1C2"] }] }))],
  ["killer", `3x3::k:${"2561:".repeat(81)}`],
  ["killer", `${"A<^".repeat(27)} ${SOLVED}`],
  ["killer", solo("3x3k")],
  ["cages or lines", lines(ROWS, "12: r1c1 r1c2", "7: r2c1 r2c2")],
  ["diagonal", `https://example.org/SudokuX.aspx?bd=${EASY}`],
  ["diagonal", `https://example.org/?p=${EASY}&diagonal=1`],
  ["diagonal", `${EASY} # X-Sudoku`],
  ["diagonal", `${EASY} [diagonal]`],
  ["diagonal", lines("#DDiagonalsudoku", ROWS)],
  ["diagonal", lines(ROWS, "", "Both diagonals hold 1 to 9.")],
  ["diagonal", lines("puzzle,type", `${EASY},X`)],
  ["diagonal", lines("<variant>X</variant>", `<game data="${EASY}"/>`)],
  ["diagonal", json({ puzzle: EASY, options: { diagonal: true } })],
  ["diagonal", json(fpuzzles({ "diagonal+": true }))],
  ["diagonal", solo("3x3x")],
  ["jigsaw", `${REGIONS} ${EASY}`],
  ["jigsaw", `${EASY};${LETTERS}`],
  ["jigsaw", lines(EASY, REGIONS)],
  ["jigsaw", lines(rowsOf(REGIONS), "", ROWS)],
  ["jigsaw", lines(ROWS, "", rowsOf(LETTERS))],
  ["jigsaw", json({ puzzle: EASY, areas: numbers(REGIONS) })],
  ["jigsaw", json(fpuzzles({}, { region: 1 }))],
  ["jigsaw", solo("9j")],
  ["arrow", lines("Arrow Sudoku", EASY)],
  ["anti-knight", lines("Rules: no repeats a knight's move apart", EASY)],
  ["“toroidal”", json({ variant: "toroidal", puzzle: EASY })],
  ["“lockout”", json(fpuzzles({ lockout: [{ lines: [] }] }))],
  ["“Gray cells are prime”", json(fpuzzles({ ruleset: "Gray cells are prime" }))],
  ["an f-puzzles link", "https://www.f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSSzKLryBdZQmq8l54"],
  ["a SudokuPad link", "https://sudokupad.app/abc123"],
  ["4×4", "1..4\n.4..\n..2.\n2..3"],
  ["4×4", "1..4.4....2.2..3"],
  ["6×6", SIX],
  ["6×6", lines(SIX.match(/.{6}/g).map((row) => [...row].join().replaceAll(".", "")))],
  ["6×6", lines(SIX.match(/.{6}/g))],
  ["6×6", json({ grid: SIX.match(/.{6}/g) })],
  ["6×6", solo("2x3")],
  ["16×16", "1.A..F.3B..C.D2.".repeat(16)],
  ["16×16", lines(Array(16).fill("1.A..F.3B..C.D2."))],
  ["16×16", lines(Array(16).fill("1 0 10 0 0 15 0 3 11 0 0 12 0 13 2 0"))],
  ["16×16", json({ size: 16, puzzle: EASY })],
  ["rounded", lines("quizzes;solutions", "2,10001E+75;5,43E+80", "2,0008E+77;5,43E+80")],
  ["a solution", lines("Lösung", rowsOf(SOLVED))],
  ["a solution", json({ solution: SOLVED })],
  ["a player's progress", lines("[State]", rowsOf(BEGUN))],
  ["out of order", lines(SHEET.map((row, index) => `Row ${9 - index};${row}`))],
])("refuses by name: %s, %#", (name, text) => expect(read(text)).toEqual([saying(name)]));

test.each([
  ["a title over one puzzle", lines("Diagonal", ROWS, "", "Tuesday", POINTING), [saying("diagonal"), POINTING]],
  ["a title over a list", lines("Killer", EASY, POINTING), [saying("killer"), saying("killer")]],
  [
    "a title over titles",
    lines("Windoku", "One", EASY, "Two", POINTING, "Classic", EASY),
    [saying("windoku"), saying("windoku"), EASY],
  ],
  ["a comment", lines(`${EASY} # jigsaw`, POINTING), [saying("jigsaw"), POINTING]],
  ["a key over a list", json({ puzzles: [EASY, POINTING], type: "killer" }), [saying("killer"), saying("killer")]],
  ["a smaller puzzle", lines(SIX, EASY), [saying("Line 1: This is another kind of puzzle: 6×6"), EASY]],
  ["half a puzzle", lines(EASY.slice(0, 30), POINTING), [saying("Line 1: This puzzle has 30 cells"), POINTING]],
  ["a stray row", lines(ROWS[0], "Monday", EASY), [EASY, saying("Line 1: “.....21..” belongs to no grid")]],
  ["unknown data", lines("q7Z".repeat(30), EASY), [saying("Line 1: “q7Z"), EASY]],
  ["a row without a puzzle", lines("id,puzzle", `1,${EASY}`, "2,lost"), [EASY, saying("Line 3: The row")]],
  ["an unknown list", json({ puzzle: EASY, marks: [[1, 2]] }), [EASY, saying("“marks” is not understood")]],
  ["broken JSON", `{"puzzle": "${EASY}"`, [EASY, saying("not valid")]],
  [
    "an unknown flag",
    json({ puzzle: EASY, start: "2031-01-02T10:30:00.000Z", toroidal: true }),
    [EASY, saying("“toroidal”")],
  ],
  ["an unknown parameter", `https://example.org/?p=${EASY}&rules=fortress`, [EASY, saying("“fortress”")]],
  ["an unknown rule", lines("Rules: primes are gray", EASY), [EASY, saying("is not understood")]],
  ["an unlabeled solution", lines(ROWS, "", rowsOf(SOLVED)), [EASY, saying("Lines 11 to 19: A full grid")]],
  [
    "a solution beside it",
    lines(SHEET.map((row, at) => `${row};;${rowsOf(SOLVED, "", ";")[at]}`)),
    [EASY, saying("A full grid")],
  ],
  ["another puzzle's solution", `${EASY},${FULL.join("")}`, [EASY, saying("fits no puzzle")]],
  ["progress under an unknown title", lines(ROWS, "Mine", rowsOf(BEGUN)), [EASY, saying("It was left out")]],
  ["progress under no title", lines(EASY, BEGUN), [EASY, BEGUN, saying("may be a player's progress")]],
  ["a full grid to check", FULL.join(""), [FULL.join("")]],
])("accounts for %s", (_, text, expected) => expect(read(text)).toEqual(expected));

test.each([
  lines(
    eachCell((given) => given || "1259", " ")
      .match(/(\S+ ?){9}/g)
      .map((row) => `| ${row} |`),
  ),
  eachCell((given) => (given ? String(given).padStart(given, ".").padEnd(9, ".") : "12..5...9")),
])("candidates are read with a note, or refused where no note can be shown: %#", (text) => {
  expect(read(text)).toEqual([EASY, saying("candidates")]);
  const refused = readPuzzles(text).map(({ grid, fault }) => ({ grid, fault: english.phrase(fault) }));
  expect(refused).toEqual([{ grid: null, fault: saying("candidates") }]);
});

test.each([
  { text: lines("n,a,b", `1,${BEGUN},${EASY}`), numbers: [2, 3], choices: ["B", "3"] },
  { text: `${BEGUN} ${EASY}`, numbers: [1, 2], choices: ["2"] },
  { text: lines(SHEET.map((row) => `4;${row};1`)), numbers: [1, 2, 3], choices: ["2"] },
])("unclear columns are named, and one can be chosen: %#", ({ text, numbers, choices }) => {
  expect(readFile(text).found).toMatchObject([{ grid: null, columns: numbers.map((number) => ({ number })) }]);
  for (const choice of choices) expect(read(text, choice)).toEqual([EASY]);
});

test("a remark is made once, and a file gets no more than a hundred", () => {
  const keys = Array.from({ length: 150 }, (_, index) => [`key${index}`, `key${index}`]).flat();
  const remarks = read(lines(keys.map((key) => json({ puzzle: EASY, [key]: true })))).filter((item) => item !== EASY);
  expect(remarks).toHaveLength(101);
  expect(remarks[1]).toBe("Line 3: “key1” is not understood, and was left out.");
  expect(remarks[100]).toBe("Line 201: More was left out from here on, and is not listed.");
});

test("a fault of a whole table is said once", () => {
  expect(read(lines("a,b", Array(3).fill(`${BEGUN},${EASY}`)))).toEqual([saying("Line 2: One grid here is another")]);
});

test("JSON too large to hold is read a puzzle at a time", () => {
  const puzzles = Array(1100).fill({ solution: SOLVED, puzzle: EASY, comment: "Quite easy. ".repeat(80) });
  expect(read(pretty({ puzzles }))).toEqual(Array(1100).fill(EASY));
});

describe.skipIf(!hasReference)("reference files", () => {
  test("no variant is read as classic", () => {
    const records = referenceLines("sudoku/variants.jsonl").map((line) => JSON.parse(line));
    const expected = records.map(({ name }) => [
      name.startsWith("Classic") ? expect.stringMatching(/^\d{81}$/) : saying("Only classic"),
    ]);
    expect(records.map(({ name, source, puzzle, solution }) => read(json({ name, source, puzzle, solution })))).toEqual(
      expected,
    );
    expect(records.map(({ puzzle }) => read(pretty(puzzle)))).toEqual(expected);
    const killers = referenceLines("sudoku/killers.txt");
    expect(read(lines(killers))).toEqual(killers.map(() => saying("killer")));
  });
});
