import { sql } from "drizzle-orm";
import { afterEach, expect, test } from "vitest";
import { verify } from "@/games/verify";
import { act, refusal, useWorld } from "@/test/world";
import { deal, insertMatch } from "./matches/commands/create";
import { parseRuleset } from "./matches/commands/ruleset";
import { newMatch } from "./matches/machine/new-match";
import { seatFor } from "./matches/machine/seating";

/* A feature that the core has never heard of, written as the docs say. */

const world = useWorld({ LOG_LEVEL: "silent" });

let hooks = [];
function plugIn(added) {
  hooks = [...world.runtime.hooks];
  world.runtime.hooks.push(added);
}
afterEach(() => hooks.length > 0 && world.runtime.hooks.splice(0, Infinity, ...hooks));

async function startMatch(players, policy, mode = "sudoku-turns", id = "cup") {
  const { runtime } = world;
  const ruleset = await parseRuleset(runtime, 0, { mode, seats: players.length });
  const seats = players.map(({ me }) => seatFor(me));
  const dealt = await deal(runtime, 0, ruleset);
  const fresh = newMatch(ruleset, dealt, seats, await runtime.clock.now(), { type: "contest", id, policy });
  await runtime.db.transaction((tx) => insertMatch(tx, runtime, fresh));
  return { id: fresh.match.id };
}

test("a feature hears once of each match that ends, with its ratings, and of one that closes unplayed", async () => {
  const heard = [];
  plugIn({
    matchFinished: async (_, { originId, outcome }, played) =>
      void heard.push({ originId, outcome, played: played !== null }),
  });
  const [a, b] = await world.players(2);
  const [first, second] = [await startMatch([a, b]), await startMatch([a, b], {}, "snakes", "plate")];
  await b.match.get(first);
  await act(a, first.id, { type: "pass" });
  await Promise.all([refusal(b.match.resign(first)), refusal(b.match.resign(first))]);
  await a.match.resign(second);
  expect(heard).toMatchObject([
    { originId: "cup", played: true, outcome: { results: [{ won: true, rating: { before: 1500 } }, { won: false }] } },
    { originId: "plate", played: false, outcome: { reason: "aborted" } },
  ]);
});

test("a hook that fails undoes the commit, results and all", async () => {
  const player = await world.player();
  const match = await player.match.start({ mode: "2048-solo" });
  plugIn({ matchFinished: (tx) => tx.execute(sql`select 1 / 0`) });
  expect(await refusal(player.match.resign(match))).toBe("INTERNAL_SERVER_ERROR");
  expect({
    status: (await player.match.get(match)).status,
    history: (await player.profile.history({ name: player.name })).matches,
  }).toEqual({ status: "playing", history: [] });
});

test("a walkover gives both players a result, moves no rating, and exports a match that verifies", async () => {
  const [away, present] = await world.players(2);
  const match = await startMatch([away, present], { noShow: "walkover", waitMs: 60_000 });
  await present.match.get(match);
  await world.pass(61_000);
  const resultOf = async ({ name, profile }) => (await profile.history({ name })).matches;
  expect({ away: await resultOf(away), present: await resultOf(present) }).toMatchObject({
    away: [{ won: false, place: 2, ranked: false, rating: null }],
    present: [{ won: true, place: 1, ranked: false, rating: null }],
  });
  expect((await present.match.get(match)).unranked).toBe("a player did not come");
  expect(verify(await present.match.export(match))).toMatchObject({ ok: true });
});

test("a policy is kept with no words from the feature, and a shared deal for as long as it says", async () => {
  const [player, stranger] = await world.players(2);
  const policy = { hints: false, restarts: false, pauses: false, sharedUntil: Date.now() };
  const match = await startMatch([player], policy, "sudoku-solo");
  let unfinished = true;
  plugIn({ origin: { type: "contest", hasUnfinished: async () => unfinished } });
  const hidden = await startMatch([player], { spectators: false }, "2048-solo");
  expect({
    hint: await refusal(player.match.advise({ ...match, request: { type: "hint" } })),
    restart: await refusal(player.match.restart(match)),
    pause: await refusal(player.match.pause(match)),
    watchHidden: await refusal(stranger.match.get(hidden)),
  }).toEqual({ hint: "no-advice", restart: "match-kept", pause: "no-pause", watchHidden: "unknown-match" });

  const shown = async () => ({
    watch: await refusal(stranger.match.get(match)),
    export: await refusal(player.match.export(match)),
  });
  await player.match.resign(match);
  expect(await shown()).toEqual({ watch: "match-hidden", export: "match-hidden" });
  unfinished = false;
  expect(await shown()).toEqual({ watch: "accepted", export: "accepted" });
});

test("a ban that is cut short still takes the player out of their matches", async () => {
  const [admin, banned, rival] = [await world.player(undefined, { admin: true }), ...(await world.players(2))];
  const { id } = await world.match([banned, rival], "snakes", { options: { turnSeconds: 600 } });
  await act(banned, id, { type: "roll" });
  let failures = 1;
  plugIn({ accountWithdrawn: async () => failures-- > 0 && Promise.reject(new Error("Cut short")) });
  expect(await refusal(admin.admin.ban({ name: banned.name }))).toBe("INTERNAL_SERVER_ERROR");
  expect((await rival.match.get({ id })).status).toBe("playing");
  await world.pass(16_000);
  expect((await rival.match.get({ id })).outcome.results[1].won).toBe(true);
});

test("a match begun under newer rules is neither shown nor refused, so that a client asks again", async () => {
  const player = await world.player();
  const match = await player.match.start({ mode: "2048-solo" });
  await world.runtime.db.execute(sql`update matches set rules_version = rules_version + 1 where id = ${match.id}`);
  expect(await refusal(player.match.get(match))).toBe("INTERNAL_SERVER_ERROR");
});
