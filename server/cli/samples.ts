import { rateSlides } from "@/games/2048/engine/rate";
import type { SoloView } from "@/games/2048/solo";
import type { BotLevel, BotTurn } from "@/games/contract";
import { enginesOf } from "@/games/engines";
import { draws } from "@/games/random";
import { modeOf } from "@/games/registry";
import { solve } from "@/games/sudoku/engine/solve";
import { newId } from "@/server/base/ids";
import { advance } from "@/server/core/matches/commands/advance";
import { startSolo } from "@/server/core/matches/commands/solo";
import { gameTime } from "@/server/core/matches/machine/timing";
import { openMatch } from "@/server/core/matches/queries/read";
import type { Runtime } from "@/server/core/runtime";
import { takeName } from "@/server/core/users/naming";
import { hashPassword } from "@/server/core/users/passwords";
import type { Player } from "@/server/core/users/player";
import { createLobby } from "@/server/features/lobbies/create";
import { joinLobby } from "@/server/features/lobbies/membership";
import { loadLobby } from "@/server/features/lobbies/record";

type Sample = Player & { level: BotLevel };

type Move = { action: unknown; afterMs: number };

const PLAYERS: [name: string, level: BotLevel][] = [
  ["Sample Fox", "expert"],
  ["Sample Owl", "regular"],
  ["Sample Hare", "regular"],
  ["Sample Mole", "novice"],
];

/** Each is played once by each of its lists of players. */
const PROGRAMME: [mode: string, options: object, tables: number[][]][] = [
  [
    "sudoku-turns",
    {},
    [
      [0, 1],
      [1, 3],
      [2, 0],
      [3, 2, 1],
      [1, 0],
    ],
  ],
  [
    "sudoku-race",
    {},
    [
      [0, 1, 2],
      [3, 1],
    ],
  ],
  ["sudoku-solo", { level: "easy" }, [[0], [1], [3]]],
  ["2048-solo", { level: "hard" }, [[0], [1], [2], [3]]],
  ["2048-solo", { level: "medium" }, [[1], [3]]],
  [
    "2048-race",
    { seconds: 60 },
    [
      [0, 1],
      [2, 3],
    ],
  ],
  [
    "snakes",
    {},
    [
      [0, 1],
      [3, 1, 2],
    ],
  ],
  ["snakes", { board: "starter" }, [[2, 0]]],
];

/** The solo modes have no bots, so their engines stand in. */
const ALONE: Partial<Record<string, (view: unknown, turn: BotTurn) => Move>> = {
  "2048-solo"(view, { level, random }) {
    const { cells, spawn } = view as SoloView;
    const ratings = rateSlides(cells, spawn, level === "expert" ? 2000 : 1);
    const { direction } = ratings[level !== "expert" && random.below(4) === 0 ? random.below(ratings.length) : 0];
    return { action: { type: "slide", direction }, afterMs: 400 + random.below(600) };
  },
  "sudoku-solo"(view, { level, random }) {
    const { cells } = view as { cells: number[] };
    const cell = cells.indexOf(0);
    const afterMs = 2000 + random.below({ expert: 4000, regular: 10_000, novice: 20_000 }[level]);
    return { action: { type: "place", cell, digit: solve(cells).solution?.[cell] }, afterMs };
  },
};

/** Through the one write path, with `wait` putting the clock on by the time that each move took to find. */
async function playOut(runtime: Runtime, id: string, players: Sample[], wait: (ms: number) => void): Promise<void> {
  let match = await openMatch(runtime, players[0], id);
  for (const player of players) match = await openMatch(runtime, player, id);
  const mode = modeOf(match.mode);
  const planned = new Map<number, { action: unknown; at: number }>();
  while (match.status !== "finished") {
    const now = gameTime(match, await runtime.clock.now());
    const moves = mode.activeSeats(match.state).map((seat) => {
      const view = mode.view(match.state, { seats: [seat], paused: false });
      const turn = {
        seat,
        level: players[seat].level,
        now,
        random: draws(match.seed, `sample-${seat}`, match.version),
      };
      if (!planned.has(seat)) {
        const move = ALONE[mode.id]?.(view, turn) ?? enginesOf(mode.id).bot?.(view, turn);
        planned.set(seat, { action: move?.action, at: now + Math.round(move?.afterMs ?? 0) });
      }
      return { seat, at: 0, action: null, ...planned.get(seat) };
    });
    const [{ seat, action, at }] = moves.sort((a, b) => a.at - b.at);
    const { version } = match;
    planned.delete(seat);
    wait(Math.max(0, at - now));
    // A time limit may have run out first, and then the move is thought of again.
    match = await advance(runtime, id, (current) =>
      current.version === version ? { type: "act", seat, seq: current.lastSeqs[seat] + 1, action } : null,
    );
  }
}

async function seat(runtime: Runtime, mode: string, options: object, [host, ...others]: Sample[]): Promise<string> {
  if (others.length === 0) return (await startSolo(runtime, host, { mode, options })).id;
  const { id } = await createLobby(runtime, host, { mode, options, seats: others.length + 1, visibility: "public" });
  for (const player of others) await joinLobby(runtime, player, id);
  return (await loadLobby(runtime.db, id)).matchId ?? "";
}

/** Fills an empty site with matches that the engines play, and resolves to two of their players' sign-ins. */
export async function playSamples(
  real: Runtime,
  progress: (text: string) => void,
): Promise<{ name: string; password: string }[]> {
  let waited = 0;
  const runtime = { ...real, clock: { ...real.clock, now: async () => (await real.clock.now()) + waited } };
  const password = newId();
  const passwordHash = await hashPassword(password);
  const players: Sample[] = [];
  for (const [name, level] of PLAYERS) {
    const { id } = await takeName(real, name, { kind: "member", passwordHash });
    players.push({ id, name, guest: false, level });
  }
  const matches = PROGRAMME.flatMap(([mode, options, tables]) => tables.map((table) => ({ mode, options, table })));
  for (const [index, { mode, options, table }] of matches.entries()) {
    progress(`Match ${index + 1} of ${matches.length}`);
    const seated = table.map((player) => players[player]);
    await playOut(runtime, await seat(runtime, mode, options, seated), seated, (ms) => (waited += ms));
  }
  return players.slice(0, 2).map(({ name }) => ({ name, password }));
}
