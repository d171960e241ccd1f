/** The engine plays whole games from seeds 1, 2, 3 and so on. An argument sets how many, in place of 40. */
import { highestOf, type Game } from "../games/2048/game";
import { rulesTitle, type Rules } from "../games/2048/levels";
import { english } from "../messages/english";
import { engineGame } from "./2048-play";
import { cpuMs } from "./figures";

const GAMES = Number(process.argv[2] ?? 40);
const HIGHEST_ON_3X3 = 7172;

function playAll(rules: Rules): Game[] {
  const began = cpuMs();
  const games = Array.from({ length: GAMES }, (_, index) =>
    [...engineGame(rules, index + 1)].reduce((_, last) => last),
  );
  const moves = games.reduce((sum, game) => sum + game.moves, 0);
  const mean = games.reduce((sum, game) => sum + game.score, 0) / GAMES;
  const pace = ((cpuMs() - began) / moves).toFixed(2);
  console.log(
    `${english.phrase(rulesTitle(rules))}: ${GAMES} games, ${moves} moves, ${pace} ms of CPU a move, mean score ${mean.toFixed(0)}`,
  );
  return games;
}

function share(label: string, games: Game[], test: (game: Game) => boolean): void {
  const count = games.filter(test).length;
  console.log(`  ${label}: ${count} of ${GAMES} (${((100 * count) / GAMES).toFixed(1)}%)`);
}

const medium = playAll({ level: "medium", spawn: "classic" });
for (const tile of [2048, 4096, 8192, 16384]) share(String(tile), medium, (game) => highestOf(game) >= tile);

const hard = playAll({ level: "hard", spawn: "twos" });
share("512", hard, ({ cells }) => cells.includes(512));
share(`the highest possible score, ${HIGHEST_ON_3X3}`, hard, ({ score }) => score === HIGHEST_ON_3X3);
