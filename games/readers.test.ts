import fc from "fast-check";
import { expect, test } from "vitest";
import { damaged, hostileText } from "../test/hostile";
import { envAt, startOf, stepOf } from "../test/play";
import { seedOf } from "../test/seeds";
import { readSaves, writeSave } from "./2048/save-file";
import { seedHash } from "./random";
import { modeOf } from "./registry";
import { readBoards } from "./snakes/files/read";
import { writeCsv, writeJson } from "./snakes/files/write";
import { PRESETS } from "./snakes/presets";
import { readPuzzles } from "./sudoku/reader/reader";
import { decodeText } from "./text";
import { EXPORT_FORMAT, verify } from "./verify";

/** Whatever a reader is given, it returns something well formed or a reason, and never throws. */

const RUNS = { seed: Number(process.env.PARLOR_TEST_SEED ?? 1), numRuns: Number(process.env.PARLOR_TEST_RUNS ?? 500) };

const syntax = fc.constantFrom(
  ..."[]{}(),;:\"'|\t\n\r -.#0159",
  "->",
  "null",
  "<!--",
  "snakes",
  "size",
  "9".repeat(30),
);
const edit = fc.record({ at: fc.nat(), cut: fc.nat(12), put: fc.oneof(syntax, syntax, hostileText) });

/** Good files with a few edits, and bytes at random. */
function filesLike(...samples) {
  const edited = fc.tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 4 })).map(([sample, edits]) =>
    edits.reduce((text, { at, cut, put }) => {
      const from = at % (text.length + 1);
      return text.slice(0, from) + put + text.slice(from + cut);
    }, sample),
  );
  return fc.oneof({ arbitrary: edited, weight: 9 }, fc.uint8Array({ maxLength: 300, size: "max" }).map(decodeText));
}

const holds = (inputs, property) => fc.assert(fc.property(inputs, property), RUNS);
const isReason = (text) => typeof text === "string" && text.length > 0 && text.length < 400;

test("Sudoku puzzles", () => {
  const line = "123456789".padEnd(81, "0.");
  const rows = line.match(/.{9}/g);
  const lists = JSON.stringify(rows.map((row) => [...row].map((cell) => Number(cell) || 0)));
  const boxed = rows.map((row) => row.match(/.../g).join(" | ")).join("\n");
  holds(filesLike(`${line} # easy\n${line}`, rows.join("\n"), boxed, lists), (text) =>
    readPuzzles(text).every(({ grid, fault }) => (grid ? /^\d{81}$/.test(grid.join("")) : isReason(fault))),
  );
});

test("2048 saves", () => {
  const line = writeSave("Player 4", { score: 8, cells: [2, 4, 8, ...Array(13).fill(0)] });
  holds(filesLike(line, line + line), (text) =>
    readSaves(text).every(({ save: { ok, value, refusal } }) =>
      ok ? [value.score, ...value.cells].every(Number.isSafeInteger) : isReason(refusal.message),
    ),
  );
});

test("Snakes & Ladders boards", () => {
  const { board } = PRESETS.starter;
  const typed = ["Size: 30\nSnakes: 25->4, 18-9\nLadders: 3 to 22", "100\n1\n25 4\n1\n3 22", "{25: 4, 3: 22}"];
  holds(filesLike(writeJson("Ours", board, "stay"), writeCsv(board), ...typed), (text) => {
    const { ok, value, refusal } = readBoards(text);
    if (!ok) return isReason(refusal.message);
    return value.every(({ board: { size, snakes, ladders } }) =>
      [size, snakes, ladders].flat(2).every(Number.isInteger),
    );
  });
});

test("exported matches", () => {
  const [mode, seed] = [modeOf("snakes"), seedOf(1)];
  const start = startOf(mode, {}, 2, seed);
  const input = { type: "act", seat: 0, action: { type: "roll" } };
  const file = {
    ...EXPORT_FORMAT,
    ...{ id: "any", mode: mode.id, rulesVersion: mode.rulesVersion, dealVersion: mode.dealVersion ?? 1, options: {} },
    ...{ startedAt: "", seats: [{ name: "Asha" }, { name: "Ben" }], seed, seedHash: seedHash(seed), start },
    log: [
      { version: 1, at: 0, input, events: stepOf(mode, start, input, envAt(0, seed)).events },
      { version: 2, at: 0, input: { type: "close", reason: "expired" }, events: [] },
    ],
    outcome: { reason: "expired", results: [] },
  };
  expect(verify(file).ok).toBe(true);
  holds(damaged(file), (given) => {
    const { ok, refusal } = verify(given);
    return ok || isReason(refusal.message);
  });
});
