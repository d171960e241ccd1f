import { expect, test } from "vitest";
import { runParlor } from "./site";
import { workbookOf } from "./workbook";
import { finish, useWorld } from "./world";

const world = useWorld();

test("a match keeps the board that it began on, and its review agrees with its live odds", async () => {
  const [a, b] = await world.players(2);
  const { design } = world.api(a.me);
  const board = { size: 20, snakes: [[17, 4]], ladders: [[3, 12]] };
  const saved = await design.save({ mode: "snakes", name: "Ours", data: { board, rules: { sixAgain: true } } });
  const { id } = await world.match([a, b], "snakes", { options: (await design.get(saved)).data });
  await design.save({ ...saved, mode: "snakes", name: "Ours", data: { board: { size: 50 } } });
  const odds = await b.match.advise({ id, request: { type: "odds" } });

  const { view, outcome } = await finish([a, b], id);
  expect([view.board, outcome.ranked]).toEqual([board, false]);
  const ask = () => b.match.advise({ id, request: { type: "review" } });
  await expect.poll(async () => (await ask()).status).toBe("done");
  const { chances } = (await ask()).review;
  expect(chances).toHaveLength(view.moves[0] + view.moves[1] + 1);
  expect(chances[0]).toEqual(odds.chances.map((chance) => expect.closeTo(chance, 3)));
  expect(chances.at(-1)).toEqual(view.positions.map((square) => Number(square === 20)));
});

test("a faulty board cannot be saved", async () => {
  const { design } = world.api((await world.player()).me);
  const data = { board: { size: 20, snakes: [[4, 17]] } };
  await expect(design.save({ mode: "snakes", name: "Upside down", data })).rejects.toThrow(
    "from 4 to 17 must lead down",
  );
});

test("a bot takes its turn among seats that share a device", async () => {
  const host = await world.player();
  const lobby = await host.lobby.create({ mode: "snakes", seats: 3, names: ["Mum", "Kit"], bots: ["novice"] });
  const { matchId: id } = await host.lobby.get(lobby);
  await host.match.get({ id });
  for (const seat of [0, 1]) await host.match.act({ id, seat, seq: 1, action: { type: "roll" } });
  const moves = async () => (await world.pass(1000), (await host.match.get({ id })).view.moves);
  await expect.poll(moves).toEqual([1, 1, 1]);
});

function analyze(text, ...flags) {
  const { child, ended } = runParlor({}, ["snakes", "analyze", ...flags]);
  child.stdin.end(text);
  return ended;
}

test("parlor snakes analyze takes the overshoot from its flag, or else from the file", async () => {
  const line = '{"name":"tiny","size":10,"jumps":{"2":9},"overshoot":"win"}';
  const [own, flagged] = await Promise.all([analyze(line, "--json"), analyze(line, "--overshoot", "stay")]);
  expect(JSON.parse(own.stdout)).toEqual({
    ...JSON.parse(line),
    expectedRolls: expect.any(Number),
    fewestRolls: 2,
    likeliestRolls: 3,
    medianRolls: 3,
    firstPlayerWins: { 2: expect.any(Number), 3: expect.any(Number), 4: expect.any(Number) },
  });
  expect(flagged.stdout).toMatch(/^tiny: 10 squares, overshoot stay\n.*2→9\n +Expected rolls +7\.\d+\n/);
});

test("parlor snakes analyze names what is wrong with a board", async () => {
  expect(await analyze("Snakes: 4-17")).toEqual({
    code: 1,
    stdout: "",
    stderr: "parlor: The snake from 4 to 17 must lead down.\n",
  });
});

test("parlor snakes analyze names a workbook's unclear columns, takes them from a flag, and tells what it left out", async () => {
  const file = workbookOf({ Ours: [["Roll again on a six"], ["Naar", "Van"], [4, 25]] });
  const [asked, told] = await Promise.all([analyze(file), analyze(file, "--columns", "Van,Naar", "--json")]);
  expect(asked).toMatchObject({ code: 1, stderr: expect.stringMatching(/“Naar”, “Van”.*--columns/) });
  expect(told).toMatchObject({ code: 0, stderr: expect.stringContaining("may be a rule") });
  expect(JSON.parse(told.stdout).jumps).toEqual({ 25: 4 });
});
