import { draws } from "@/games/random";
import { modeOf } from "@/games/registry";

export interface DealJob {
  mode: string;
  options: unknown;
  seed: string;
}

export function deal({ mode, options, seed }: DealJob): unknown {
  return modeOf(mode).deal(options, { now: 0, random: (stream, index) => draws(seed, stream, index) });
}
