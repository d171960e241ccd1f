import { describe, expect, test } from "vitest";
import { DAY_MS } from "@/games/days";
import { enginesOf } from "@/games/engines";
import { modeOf } from "@/games/registry";
import { envOf } from "@/games/replay";
import { MOST_LOG_ROWS } from "./log-limit";
import { newMatch } from "./new-match";
import { overdue } from "./overdue";
import { seatFor, seatForBot } from "./seating";
import { gameTime } from "./timing";
import { transition } from "./transition";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const SEED = "ab".repeat(32);

/** A match made at site time 0. `seats` has a letter for each: a player, or "*" for a bot. */
function start({ mode = "snakes", seats = "ab", options = {}, policy = {}, stored = {} }) {
  const engines = enginesOf(mode);
  const parsed = engines.options.parse(options);
  const dealt = { seed: SEED, deal: engines.deal(parsed, envOf(SEED, 0)), dealVersion: 1 };
  const seated = [...seats].map((name) =>
    name === "*" ? seatForBot("novice", 1) : seatFor({ id: name.charCodeAt(0), name, guest: false }),
  );
  return {
    ...newMatch({ mode: modeOf(mode), options: parsed }, dealt, seated, 0, { type: "test", policy }).match,
    ...stored,
  };
}

/** A step is a command, or a number of milliseconds that pass. Whatever is overdue happens first, as on the write path. */
function run(setting, steps) {
  let [match, now, refused] = [start(setting), 0, null];
  const notices = [];
  function apply(change) {
    if (!change) return false;
    match = change.match;
    notices.push(...(change.row?.notices ?? []).map(({ type }) => type));
    return true;
  }
  for (const step of steps) {
    if (typeof step === "number") now += step;
    while (apply(overdue(match, now)));
    try {
      if (typeof step !== "number") apply(transition(match, step, now));
    } catch (error) {
      if (!error.refusal) throw error;
      refused = error.refusal.code;
    }
  }
  const { outcome } = match;
  return {
    ...match,
    refused,
    notices,
    clock: gameTime(match, now),
    running: match.runningSince !== null,
    active: modeOf(match.mode).activeSeats(match.state),
    ended: outcome?.reason ?? null,
    won: outcome?.results.map(({ won }) => won),
    ranked: outcome?.ranked,
  };
}

const open = (...seats) => ({ type: "open", seats });
const roll = (seat, seq = 1) => ({ type: "act", seat, seq, action: { type: "roll" } });
const slide = (seat) => ({ type: "act", seat, seq: 1, action: { type: "slide", direction: "left" } });
const pause = (seat, agree = true) => ({ type: "pause", seats: [seat], agree, away: [] });
const resume = (seat, away = []) => ({ type: "resume", seats: [seat], agree: true, away });
const resign = (seat) => ({ type: "resigned", seat });
const plan = (seat, afterMs) => ({ type: "plan", moves: [{ seat, action: { type: "roll" }, afterMs }] });

const both = open(0, 1);
const paused = [both, pause(0), pause(1)];
const race = { mode: "2048-race" };
const solo = { mode: "2048-solo", seats: "a" };
const walkover = { noShow: "walkover", waitMs: MINUTE };

function table(rows) {
  test.each(rows)("%s", (_, setting, steps, expected) => expect(run(setting, steps)).toMatchObject(expected));
}

test("a policy cannot name a leaderboard that does not exist", () => {
  expect(() => start({ policy: { leaderboard: "cup:7" } })).toThrow("no leaderboard");
});

describe("commands", () => {
  // prettier-ignore
  table([
    ["opening is not logged", {}, [both], { version: 0, revision: 1, absent: [] }],
    ["opening twice changes nothing", {}, [both, both], { revision: 1 }],
    ["a move is logged, and takes its number", {}, [both, roll(0)], { version: 1, lastSeqs: [1, 0], active: [1] }],
    ["a move counts as opening", {}, [roll(0)], { absent: [1] }],
    ["a number cannot be skipped", {}, [both, roll(0, 2)], { refused: "out-of-order", version: 0 }],
    ["the rules may refuse", {}, [both, roll(1)], { refused: "not-your-turn", version: 0 }],
    ["a race waits for all", race, [open(0), slide(0)], { refused: "match-waiting" }],
    ["a race begins when all have come", race, [open(0), open(1), slide(0)], { refused: null, version: 1 }],
    ["resigning gives the rival the match", {}, [both, roll(0), resign(1)], { ended: "played", won: [true, false], ranked: true }],
    ["resigning before any move aborts it", {}, [both, resign(0)], { ended: "aborted", won: [] }],
    ["resigning against one who never came aborts it", {}, [roll(0), resign(0)], { ended: "aborted" }],
    ["a game played alone ends with its score", solo, [resign(0)], { ended: "played" }],
    ["the rest play on", { seats: "abc" }, [open(0, 1, 2), resign(0), roll(0)], { status: "playing", refused: "seat-out" }],
    ["nothing follows the end", {}, [both, roll(0), resign(1), roll(1)], { refused: "match-over", version: 2 }],
    ["closing twice logs once", solo, [{ type: "close", reason: "discarded" }, { type: "close", reason: "expired" }], { ended: "discarded", version: 1 }],
    ["the first hint is logged, and unranks", solo, [{ type: "hint", seat: 0 }, { type: "hint", seat: 0 }], { unranked: "hint", version: 1 }],
    ["a bot unranks", { seats: "a*" }, [], { unranked: "bot" }],
  ]);
});

describe("pauses", () => {
  // prettier-ignore
  table([
    ["one cannot pause alone", {}, [both, pause(0)], { status: "playing", agreed: [0], notices: ["pause-asked"] }],
    ["all can", {}, paused, { status: "paused", agreed: [], running: false }],
    ["bots have no say", { seats: "a*" }, [pause(0)], { status: "paused" }],
    ["a no takes the request back", {}, [both, pause(0), pause(1, false)], { agreed: [], notices: ["pause-asked", "declined"] }],
    ["nobody moves in one", {}, [...paused, roll(0)], { refused: "match-paused" }],
    ["resuming waits for who is away", {}, [...paused, resume(0), resume(1, [0])], { status: "playing", absent: [0], running: false }],
    ["the policy may forbid them", { policy: { pauses: false } }, [both, pause(0)], { refused: "no-pause" }],
    ["a rated race has none once someone is out", { ...race, seats: "abc" }, [open(0, 1, 2), resign(2), pause(0)], { refused: "no-pause" }],
    ["a match in turns still has", { mode: "sudoku-turns", seats: "abc" }, [open(0, 1, 2), resign(2), pause(0)], { refused: null }],
    ["bots left alone in one play on", { seats: "a**" }, [pause(0), resign(0)], { status: "playing" }],
  ]);
});

describe("clocks", () => {
  // prettier-ignore
  table([
    ["the clock waits for the player to move", {}, [open(1), 10 * SECOND], { clock: 0, wakeAt: 15 * MINUTE }],
    ["and runs from their arrival", {}, [5 * SECOND, both, 10 * SECOND], { clock: 10 * SECOND, wakeAt: 35 * SECOND }],
    ["it stops when the turn passes to one who has not come", {}, [open(0), SECOND, roll(0), MINUTE], { clock: SECOND, running: false }],
    ["a race's waits for the last", race, [open(0), MINUTE, open(1), SECOND], { clock: SECOND }],
    ["a pause is left out", {}, [both, SECOND, pause(0), pause(1), DAY_MS, resume(0), resume(1), SECOND], { clock: 2 * SECOND }],
    ["unless the mode is timed through it", { mode: "sudoku-solo", seats: "a" }, [pause(0), MINUTE], { clock: MINUTE }],
    ["a bot that must choose wakes the match at once", { seats: "a*" }, [SECOND, roll(0)], { wakeAt: SECOND }],
    ["a finished match never wakes", {}, [both, roll(0), resign(1)], { wakeAt: null }],
  ]);
});

describe("what is overdue", () => {
  // prettier-ignore
  table([
    ["nothing, just before the deadline", {}, [both, 30 * SECOND - 1], { version: 0 }],
    ["a timeout, at the deadline", {}, [both, 30 * SECOND], { version: 1, active: [1] }],
    ["a late timeout costs the next player nothing", {}, [both, 50 * SECOND], { version: 1, clock: 30 * SECOND, wakeAt: 80 * SECOND }],
    ["a bot's move, not before its time", { seats: "a*" }, [roll(0), plan(1, SECOND), SECOND - 1], { lastSeqs: [1, 0] }],
    ["a bot's move, at its time", { seats: "a*" }, [roll(0), plan(1, SECOND), SECOND], { lastSeqs: [1, 1], plans: [] }],
    ["a match that someone never opens is aborted", {}, [open(1), 15 * MINUTE], { ended: "aborted" }],
    ["a slow one waits a week", { options: { turnSeconds: 86_400 } }, [open(1), 7 * DAY_MS - 1], { ended: null }],
    ["a game of one's own waits for ever", solo, [400 * DAY_MS], { ended: null, wakeAt: null }],
    ["a pause expires after 30 days", {}, [...paused, 30 * DAY_MS], { ended: "expired" }],
    ["the policy's end keeps a solo score", { ...solo, policy: { endsBy: MINUTE } }, [MINUTE], { ended: "played" }],
    ["and voids a match between rivals", { policy: { endsBy: SECOND } }, [both, SECOND], { ended: "expired" }],
    ["so does a full log", { stored: { version: MOST_LOG_ROWS - 1 } }, [0], { ended: "expired" }],
  ]);
});

describe("a policy of walkovers", () => {
  // prettier-ignore
  table([
    ["waits as long as it says", { policy: walkover }, [open(1), MINUTE - 1], { ended: null, wakeAt: MINUTE }],
    ["gives the match to who came", { policy: walkover }, [open(1), MINUTE], { ended: "played", won: [false, true], unranked: "walkover", ranked: false, notices: ["absent"] }],
    ["in a race too", { ...race, policy: walkover }, [open(0), MINUTE], { ended: "played", won: [true, false] }],
    ["and against a bot", { seats: "a*", policy: walkover }, [MINUTE], { ended: "played", won: [false, true] }],
    ["beats several who did not come", { seats: "abc", policy: walkover }, [open(2), MINUTE], { won: [false, false, true], notices: ["absent", "absent"] }],
    ["lets those who came play on", { ...race, seats: "abc", policy: walkover }, [open(0, 1), MINUTE, slide(0)], { status: "playing", refused: null, running: true, active: [0, 1] }],
    ["aborts where nobody came", { policy: walkover }, [MINUTE], { ended: "aborted" }],
    ["ends a game played alone with no score", { ...solo, policy: walkover }, [MINUTE], { ended: "played", won: [false] }],
    ["makes resigning at once a loss", { policy: walkover }, [both, resign(0)], { ended: "played", won: [false, true], unranked: "no-move" }],
    ["is logged before a timeout that is due too", { seats: "abc", policy: walkover }, [open(0, 1), 2 * MINUTE], { notices: ["absent"], clockMs: 30 * SECOND, version: 2 }],
    ["applies after a pause", { policy: walkover }, [...paused, DAY_MS, resume(0), resume(1, [0]), MINUTE], { won: [false, true] }],
    ["but not during one", { policy: walkover }, [...paused, DAY_MS], { status: "paused" }],
  ]);
});
