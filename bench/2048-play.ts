import { rateSlides } from "../games/2048/engine/rate";
import { move, newGame, type Game } from "../games/2048/game";
import type { Rules } from "../games/2048/levels";
import { envOf } from "../games/replay";

/** Every position of a game that the engine plays, to the last. */
export function* engineGame(rules: Rules, seed: number, effort?: number): Generator<Game> {
  const env = envOf(seed.toString(16).padStart(64, "0"), 0);
  let game: Game | undefined = newGame(rules, env);
  while (game) {
    yield game;
    const best = rateSlides(game.cells, rules.spawn, effort).at(0);
    game = best && move(game, rules.spawn, best.direction, env)?.game;
  }
}
