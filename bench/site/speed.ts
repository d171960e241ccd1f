import { parseArgs } from "node:util";
import { parlor, SNAKES, SUDOKU } from "./parlor";
import { boardgame } from "./peers/boardgame";
import { colyseus } from "./peers/colyseus";
import { enter, printed, quit, race, type Figures } from "./trial";

/** Every contender in turn, at each number of matches given. */

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: "string", default: "5" },
    /** Milliseconds between a match's moves. */
    pause: { type: "string", default: "0" },
    /** Only the contenders whose names match. */
    only: { type: "string", default: "" },
    /** A folder for Parlor's CPU profiles. */
    profile: { type: "string" },
  },
});
const sizes = positionals.length > 0 ? positionals.map(Number) : [1, 50, 500];
const profiling = values.profile ? ["--cpu-prof", `--cpu-prof-dir=${values.profile}`] : [];

const ours = parlor(SNAKES, "PostgreSQL", profiling);
const peers = [boardgame("PostgreSQL"), boardgame("memory"), colyseus];
const contenders = [ours, parlor(SUDOKU, "PostgreSQL", profiling), parlor(SNAKES, "embedded", profiling), ...peers];

const results = sizes.map(() => new Map<string, Figures>());
for (const contender of contenders.filter(({ name }) => new RegExp(values.only).test(name))) {
  console.error(`${contender.name}…`);
  const running = await enter(contender);
  await race(contender, running, { matches: 20, forMs: 3000 });
  for (const [index, matches] of sizes.entries()) {
    const terms = { matches, forMs: Number(values.seconds) * 1000, pauseMs: Number(values.pause) };
    results[index].set(contender.name, await race(contender, running, terms));
  }
  await running.stop();
}

for (const [index, byName] of results.entries()) {
  console.log(`\nMatches at once: ${sizes[index]}`);
  console.table(Object.fromEntries([...byName].map(([name, figures]) => [name, printed(figures)])));
  for (const peer of peers) {
    const [mine, theirs] = [byName.get(ours.name), byName.get(peer.name)];
    if (!mine || !theirs) continue;
    const ratio = (figure: keyof Figures): string => (mine[figure] / theirs[figure]).toFixed(2);
    console.log(`Against ${peer.name}: ${ratio("perSecond")}× the moves, ${ratio("median")}× the median latency`);
  }
}
await quit();
