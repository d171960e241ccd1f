import { describe, expect, test } from "vitest";
import { DAY_MS } from "../../../games/days";
import { verify } from "../../../games/verify";
import { goodMove, refusal, useWorld } from "../../../test/world";

const world = useWorld();
const names = ["Mum", "Leo"];

const addLeo = (host, lobby) => host.lobby.addLocal({ ...lobby, name: "Leo" });
const startNow = (host, lobby) => host.lobby.start(lobby);
const join = async (_, lobby) => (await world.player()).lobby.join(lobby);

async function open(host, lobby) {
  return host.match.get({ id: (await host.lobby.get(lobby)).matchId });
}

async function move(host, id) {
  const match = await host.match.get({ id });
  const [seat] = match.activeSeats;
  await host.match.act({ id, seat, seq: match.seats[seat].lastSeq + 1, action: goodMove(match) });
}

describe.each(["snakes", "sudoku-turns"])("%s", (mode) => {
  test.each([
    { made: { seats: 2, names }, seconds: null, why: "names that fill the seats" },
    { made: { seats: 3, names, bots: ["novice"] }, seconds: null, why: "names and a bot" },
    { made: { seats: 2, names: ["Mum"], bots: ["novice"] }, seconds: null, why: "one name and a bot" },
    { made: { seats: 2 }, next: addLeo, seconds: null, why: "a seat added in the lobby" },
    { made: { seats: 3, names }, next: startNow, seconds: null, why: "a start without the faraway friend" },
    { made: { seats: 2, names, options: { turnSeconds: 30 } }, seconds: 30, why: "a chosen limit" },
    { made: { seats: 2, options: { turnSeconds: 30 } }, next: addLeo, seconds: 30, why: "a limit chosen before" },
    { made: { seats: 3, names }, next: join, seconds: 30, why: "a faraway friend" },
    { made: { seats: 2, options: { turnSeconds: null } }, next: join, seconds: 30, why: "none asked for online" },
    { made: { seats: 2, bots: ["novice"] }, seconds: 30, why: "a bot alone" },
  ])("with $why, the limit is $seconds", async ({ made, next, seconds }) => {
    const host = await world.player();
    const lobby = await host.lobby.create({ mode, ...made });
    await next?.(host, lobby);
    const { clock, summary } = await open(host, lobby);
    const shown = await host.lobby.get(lobby);
    expect({ deadline: clock.deadline, option: shown.options.turnSeconds, summary }).toEqual({
      deadline: seconds && seconds * 1000,
      option: seconds,
      summary: shown.summary,
    });
    expect(summary).toContain(seconds ? "30 s a turn" : "no turn limit");
  });

  test("a match that is left waits, verifies once it has ended, and has a rematch with no limit", async () => {
    const host = await world.player();
    const lobby = await host.lobby.create({ mode, seats: 2, names });
    const { id } = await open(host, lobby);
    await move(host, id);
    await world.pass(40 * DAY_MS);
    expect(await host.match.get({ id })).toMatchObject({ status: "playing", version: 1, activeSeats: [1] });
    await move(host, id);
    await host.match.resign({ id });
    expect(verify(await host.match.export({ id }))).toMatchObject({ ok: true, value: { steps: 3 } });
    await host.lobby.rematch(lobby);
    expect(await open(host, lobby)).toMatchObject({ version: 0, clock: { deadline: null } });
  });
});

test.each([
  { names: ["Leo", "Mum", "leo"] },
  { names: ["Mum", "Zoë", "ZOE\u0308"] },
  { names: ["Ｌｅｏ", " Leo "] },
  { names: ["Mum", "Regular bot"], bots: ["regular"] },
])("two seats cannot have one name: %j", async (made) => {
  const host = await world.player();
  expect(await refusal(host.lobby.create({ mode: "snakes", seats: 4, ...made }))).toBe("name-taken");
});

test("a seat added in a lobby cannot take the name of anyone seated", async () => {
  const host = await world.player();
  const lobby = await host.lobby.create({ mode: "snakes", seats: 4 });
  await addLeo(host, lobby);
  for (const name of ["LEO", host.name])
    expect(await refusal(host.lobby.addLocal({ ...lobby, name }))).toBe("name-taken");
  expect((await host.lobby.get(lobby)).names).toEqual([host.name, "Leo"]);
});
