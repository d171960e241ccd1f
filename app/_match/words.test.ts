import { expect, test } from "vitest";
import { english } from "@/messages/english";
import { phrase } from "@/messages/phrase";
import { departures, headline, logLines, shortNames, timeLeft, verdict } from "./words";

test.each([
  { names: ["Regular bot 2", "Regular bot"], short: ["Regular bot 2", "Regular bot"], why: "a short name is whole" },
  { names: ["Maximilian Wolfgang", "Bo"], short: ["Maximilian", "Bo"], why: "a long name goes by its first word" },
  { names: ["Bartholomew-James", "Bo"], short: ["Bartholomew…", "Bo"], why: "a long word is cut" },
  { names: ["The Great Gonzo", "Bo"], short: ["The Great G…", "Bo"], why: "a small word is no name" },
  {
    names: ["Anna Kuznetsova", "Anna"],
    short: ["Anna Kuznet…", "Anna"],
    why: "a shared first word tells nobody apart",
  },
  {
    names: ["Anna Kuznetsov", "Anna Kuznetsova"],
    short: ["Anna Kuznet…", "Anna Kuznet…"],
    why: "a name that begins with another leaves no tail",
  },
])("$why", ({ names, short }) => expect(shortNames(names.map((name) => ({ name })))).toEqual(short));

test("a deleted account has no first name", () => {
  expect(shortNames([{ name: "Deleted player", namePhrase: phrase("names.deleted") }])).toEqual(["Deleted player"]);
});

function matchOf(mode, more = {}, mine = [0]) {
  const seats = ["Asha", "Maximilian Wolfgang", "Cy"].map((name, seat) => ({
    name,
    mine: mine.includes(seat),
    opened: true,
  }));
  return { mode, status: "playing", seats, ...more };
}

test.each([
  { mode: "snakes", activeSeats: [0], mine: [0], said: "Your turn" },
  { mode: "snakes", activeSeats: [1], mine: [0], said: "Maximilian’s turn" },
  { mode: "snakes", activeSeats: [0], mine: [0, 2], said: "Asha’s turn" },
  { mode: "2048-race", activeSeats: [0, 1, 2], mine: [0], said: "Play!" },
  { mode: "2048-race", activeSeats: [0], mine: [0], said: "Play!" },
  { mode: "sudoku-coop", activeSeats: [1], mine: [], said: "In play" },
])("$mode with $activeSeats to move says $said to $mine", ({ mode, activeSeats, mine, said }) => {
  expect(english.phrase(headline(matchOf(mode, { activeSeats }, mine)))).toBe(said);
});

test.each([
  { mode: "sudoku-coop", won: [true, true, true], said: "You did it together!" },
  { mode: "2048-race", won: [true, false, false], said: "You win!" },
  { mode: "2048-race", won: [false, false, true], said: "Cy wins!" },
  { mode: "2048-race", won: [false, true, true], said: "Maximilian Wolfgang and Cy win!" },
])("$said", ({ mode, won, said }) => {
  const outcome = { reason: "played", results: won.map((won) => ({ won })) };
  expect(english.phrase(verdict(matchOf(mode, { outcome })))).toBe(said);
});

test("a walkover is told in the log, on the banner and with the result", () => {
  const [match, entries] = [matchOf("snakes"), [{ version: 1, events: [], notices: [{ type: "absent", seat: 1 }] }]];
  const [line] = logLines(match, entries, () => []);
  expect({
    log: english.phrase(line.phrase),
    banner: english.phrase(line.short),
    result: departures(match, entries).map(english.phrase),
  }).toEqual({
    log: "Maximilian Wolfgang did not come, and lost by walkover",
    banner: "Maximilian did not come, and lost by walkover",
    result: ["Maximilian Wolfgang did not come, and lost by walkover."],
  });
});

test.each([
  { ms: 59_001, said: "1:00" },
  { ms: 7_200_000, said: "2:00:00" },
  { ms: 7_200_001, said: "3 h" },
  { ms: 48 * 3_600_000 + 1, said: "3 days" },
])("$ms ms left is $said", ({ ms, said }) => expect(english.phrase(timeLeft(ms))).toBe(said));
