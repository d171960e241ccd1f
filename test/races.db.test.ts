import { eq } from "drizzle-orm";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { blocks, designs, lobbyMembers, matches, matchSeats, users } from "../db/schema";
import { begin, refusal, useWorld } from "./world";

/* Calls made at once. These go straight to the routers, as they would from several processes, and wait in no queue. */

const world = useWorld({ PARLOR_RATE_LIMITS: "on" });
const TRIES = 12;
const snakes = { mode: "snakes", options: { turnSeconds: 600 } };
const solo = { mode: "2048-solo" };

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const tally = (codes) => codes.reduce((sums, code) => ({ ...sums, [code]: (sums[code] ?? 0) + 1 }), {});
const atOnce = async (count, call) => tally(await times(count, (index) => refusal(call(index))));

/** Counts as so many unfinished matches of the player's, without spending their rate of new games. */
async function burden(player, count) {
  const { db } = world.runtime;
  const { id } = await player.match.start(solo);
  const [match] = await db.select().from(matches).where(eq(matches.id, id));
  const ids = Array.from({ length: count - 1 }, (_, index) => `${id}${index}`);
  await db.insert(matches).values(ids.map((copy) => ({ ...match, id: copy })));
  await db.insert(matchSeats).values(ids.map((matchId) => ({ matchId, seat: 0, userId: player.id, local: false })));
}

async function finishedPair() {
  const pair = await world.players(2);
  const { id, lobbyId } = await world.match(pair, "snakes", snakes);
  await begin(pair, id);
  await pair[1].match.resign({ id });
  return [...pair, { id: lobbyId }];
}

test("40 lobbies made at once, or joined at once, are 10", async () => {
  const [maker, joiner] = await world.players(2);
  const expected = { accepted: 10, "too-many": 30 };
  expect(await atOnce(40, () => maker.lobby.create({ ...snakes, seats: 3 }))).toEqual(expected);
  const open = await times(40, async () => (await world.player()).lobby.create({ ...snakes, seats: 3 }));
  expect(await atOnce(40, (index) => joiner.lobby.join(open[index]))).toEqual(expected);
});

test.each([
  ["solo games", (player) => player.match.start(solo)],
  ["matches with a bot", (player) => player.lobby.create({ ...snakes, seats: 2, bots: ["novice"] })],
])("%s started at once stop at 100 unfinished", async (_, start) => {
  const player = await world.player();
  await burden(player, 97);
  expect(await atOnce(20, () => start(player))).toEqual({ accepted: 3, "too-many": 17 });
});

test("boards saved at once stop at 100, and blocks at 1,000", async () => {
  const { db } = world.runtime;
  const player = await world.player();
  const board = { mode: "snakes", name: "Mine", data: { board: { size: 20 } } };
  await db.insert(designs).values(await times(98, (n) => ({ ...board, id: `board${n}`, userId: player.id })));
  expect(await atOnce(20, () => player.design.save(board))).toEqual({ accepted: 2, "too-many": 18 });

  const rows = await times(1018, (n) => ({ name: `Pest ${n}`, nameKey: `PEST ${n}`, kind: "member" }));
  const pests = await db.insert(users).values(rows).returning();
  await db.insert(blocks).values(pests.slice(20).map(({ id }) => ({ userId: player.id, blockedId: id })));
  expect(await atOnce(20, (n) => player.profile.block({ name: pests[n].name }))).toEqual({
    accepted: 2,
    "too-many": 18,
  });
});

test("20 resets of one game make one game, and a later one makes another once that has been played", async () => {
  const player = await world.player();
  const old = await player.match.start(solo);
  const [fresh, ...others] = await times(20, () => player.match.restart(old));
  expect(others).toEqual(Array(19).fill(fresh));
  expect((await player.match.unfinished()).map(({ id }) => id)).toEqual([fresh.id]);
  await player.match.resign(fresh);
  expect(await player.match.restart(old)).not.toEqual(fresh);
});

test("a rematch counts as a new game, and as an unfinished match", async () => {
  const [busy, hasty, lobby] = await finishedPair();
  await burden(busy, 100);
  await expect(busy.lobby.rematch(lobby)).rejects.toThrow("You have 100 unfinished matches.");
  expect(await atOnce(61, () => hasty.lobby.rematch(lobby))).toEqual({ accepted: 60, "too-many": 1 });
});

test("a save that is refused because the game has just ended leaves the earlier save", async () => {
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const player = await world.player();
    const [earlier, later] = await times(2, () => player.match.start(solo));
    await player.save.put(earlier);
    const [saved] = await Promise.all([
      refusal(player.save.put({ ...later, replace: earlier.id })),
      sleep(attempt).then(() => player.match.resign(later)),
    ]);
    const kept = { save: (await player.save.get(solo)).id, earlier: (await player.match.get(earlier)).status };
    expect({ saved, ...kept }).toEqual(
      saved === "accepted"
        ? { saved, save: later.id, earlier: "finished" }
        : { saved: "match-over", save: earlier.id, earlier: "paused" },
    );
  }
});

/** Each gives two players, and the call that would seat them in a match. */
const MEETINGS = {
  async pairing() {
    const [leaver, rival] = await world.players(2);
    await leaver.pairing.seek(snakes);
    return [leaver, rival, () => rival.pairing.seek(snakes).finally(() => rival.pairing.cancel())];
  },
  async "a join"() {
    const [leaver, rival] = await world.players(2);
    const lobby = await rival.lobby.create({ ...snakes, seats: 2 });
    return [leaver, rival, () => leaver.lobby.join(lobby)];
  },
  async "a rematch"() {
    const [leaver, rival, lobby] = await finishedPair();
    await leaver.lobby.rematch(lobby);
    return [leaver, rival, () => rival.lobby.rematch(lobby)];
  },
};

const REMOVALS = {
  async "a ban"({ name }) {
    await (await world.player(undefined, { admin: true })).admin.ban({ name });
  },
  "a deletion": (leaver) => leaver.account.delete({}),
};

test.each(Object.keys(REMOVALS).flatMap((removal) => Object.keys(MEETINGS).map((meeting) => [removal, meeting])))(
  "%s during %s leaves the rival in no live match, and fails neither call",
  async (removal, meeting) => {
    for (let attempt = 0; attempt < 2 * TRIES; attempt++) {
      const [leaver, rival, meet] = await MEETINGS[meeting]();
      // First the one has a head start, and then the other.
      const [met] = await Promise.all([
        refusal(sleep(Math.max(0, 2 * (TRIES - attempt))).then(meet)),
        sleep(Math.max(0, 2 * (attempt - TRIES))).then(() => REMOVALS[removal](leaver)),
      ]);
      expect(met).toMatch(/^(accepted|banned|signed-out|no-rematch)$/);
      expect(await rival.match.unfinished()).toEqual([]);
      expect((await world.api().lobby.list()).flatMap(({ names }) => names)).not.toContain(leaver.name);
      if (removal === "a deletion")
        expect(await world.runtime.db.$count(lobbyMembers, eq(lobbyMembers.userId, leaver.id))).toBe(0);
    }
  },
);
