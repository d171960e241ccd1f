import { enginesOf } from "../games/engines";
import { draws } from "../games/random";
import { seedOf } from "./seeds";

export function envAt(now, seed = seedOf(1)) {
  return { now, random: (stream, index) => draws(seed, stream, index) };
}

export function startOf(mode, options, seats, seed = seedOf(1), engines = enginesOf(mode.id)) {
  return mode.setup(engines.deal(engines.options.parse(options), envAt(0, seed)), seats);
}

/** Applies an input that must be accepted. */
export function stepOf(mode, state, input, env = envAt(0)) {
  const result = mode.apply(state, input, env);
  if (!result.ok) throw new Error(`Refused: ${result.refusal.code}`);
  return result.value;
}
