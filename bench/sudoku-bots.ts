/** The balance of turns and the pace of races, between bots. Arguments: matches for each figure, then any levels. */
import { createHash } from "node:crypto";
import { BOT_LEVELS, type BotLevel, type Mode } from "../games/contract";
import { enginesOf } from "../games/engines";
import { envOf } from "../games/replay";
import { LEVELS } from "../games/sudoku/levels";
import { sudokuRace } from "../games/sudoku/race/mode";
import { sudokuTurns } from "../games/sudoku/turns/mode";
import { percentile } from "./figures";
import { contest } from "./sudoku-contest";

const [matches = "1000", ...chosen] = process.argv.slice(2);
const seeds = Array.from({ length: Number(matches) }, (_, index) =>
  createHash("sha256").update(`${index}`).digest("hex"),
);

function series(
  mode: Mode,
  level: string,
  count: number,
): (bots: BotLevel[], swapping?: boolean) => { wins: string; minutes: string } {
  const engines = enginesOf(mode.id);
  const options = engines.options.parse({ level });
  const deals = seeds.slice(0, count).map((seed) => engines.deal(options, envOf(seed, 0)));
  return (bots, swapping = false) => {
    const played = deals.map((deal, index) => {
      const swapped = swapping && index % 2 === 1;
      const { placings } = contest(mode, deal, swapped ? bots.toReversed() : bots, seeds[index]);
      return placings[swapped ? 1 : 0];
    });
    const times = played.map(({ figures }) => (figures.solved ? figures.pacedMs : Infinity));
    return {
      wins: `${((100 * played.filter(({ won }) => won).length) / deals.length).toFixed(1)}%`,
      minutes: (percentile(times, 0.5) / 60_000).toFixed(1),
    };
  };
}

for (const level of chosen.length > 0 ? chosen : LEVELS) {
  const turns = series(sudokuTurns, level, seeds.length);
  const race = series(sudokuRace, level, Math.ceil(seeds.length / 10));
  console.log(level);
  console.table({
    ...Object.fromEntries(BOT_LEVELS.map((bot) => [`turns: first of two ${bot}s wins`, turns([bot, bot]).wins])),
    "turns: expert beats novice": turns(["expert", "novice"], true).wins,
    "race: expert beats novice": race(["expert", "novice"], true).wins,
    ...Object.fromEntries(BOT_LEVELS.map((bot) => [`race: ${bot}'s median minutes`, race([bot, bot]).minutes])),
  });
}
