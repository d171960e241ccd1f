import type { Env } from "../games/contract";
import { rateSlides } from "../games/2048/engine/rate";
import { move, newGame, type Game } from "../games/2048/game";
import type { Rules } from "../games/2048/levels";
import { draws } from "../games/random";

export function seededEnv(seed: number): Env {
  return { now: 0, random: (stream, index) => draws(seed.toString(16).padStart(64, "0"), stream, index) };
}

/** Every position of a game that the engine plays, to the last. */
export function* engineGame(rules: Rules, seed: number, effort?: number): Generator<Game> {
  const env = seededEnv(seed);
  let game: Game | undefined = newGame(rules, env);
  while (game) {
    yield game;
    const best = rateSlides(game.cells, rules.spawn, effort).at(0);
    game = best && move(game, rules.spawn, best.direction, env)?.game;
  }
}
