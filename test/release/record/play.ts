import { solve } from "../../../games/sudoku/engine/solve";

const DIRECTIONS = ["left", "down", "right", "up"];
const LONGEST_GAME = 500;

/** What to try, in order, until one is accepted. */
function choices({ game, view, seats }, seat) {
  if (game === "snakes") return [{ type: "roll" }];
  if (game === "2048")
    return DIRECTIONS.map((_, turn) => ({ type: "slide", direction: DIRECTIONS[(seats[seat].lastSeq + turn) % 4] }));
  const cell = view.cells.indexOf(0);
  return [{ type: "place", cell, digit: solve(view.cells).solution[cell] }];
}

/** Plays a match on, for some moves or to its end, with the seats taking turns. `players` are by seat, and null for a bot. */
export async function play(session, { id, players }, moves = Infinity, options = {}) {
  for (let made = 0; made < LONGEST_GAME; made++) {
    const until = players.includes(null) ? (seen) => seen.activeSeats.every((seat) => players[seat]) : undefined;
    let match = await session.call(players[0], "match.get", { id }, { until, ...options });
    if (made === moves || match.status === "finished") return match;
    const seat = match.activeSeats[made % match.activeSeats.length];
    if (players[seat] !== players[0]) match = await session.call(players[seat], "match.get", { id }, options);
    for (const action of choices(match, seat)) {
      const input = { id, seat, seq: match.seats[seat].lastSeq + 1, action };
      const answer = await session.attempt(players[seat], "match.act", input, {
        via: made % 2 ? "callOnSocket" : "call",
      });
      if (answer.result) break;
      if (match.game !== "2048") throw new Error(JSON.stringify(answer));
    }
  }
  throw new Error(`The match ${id} does not end.`);
}

/** Resolves to the match's `id`, `lobbyId` and `players`, all of whom have opened it. */
export async function begin(session, mode, players, options, more = {}) {
  const [host, ...others] = players;
  let [id, lobbyId] = [];
  if (others.length === 0) ({ id } = await session.call(host, "match.start", { mode, options }));
  else {
    lobbyId = (await session.call(host, "lobby.create", { mode, options, seats: players.length, ...more })).id;
    for (const player of others)
      if (player && player !== host) await session.call(player, "lobby.join", { id: lobbyId });
    id = (await session.call(host, "lobby.get", { id: lobbyId }, { until: (lobby) => lobby.matchId })).matchId;
  }
  for (const player of players) if (player) await session.call(player, "match.get", { id });
  return { id, lobbyId, mode, players };
}
