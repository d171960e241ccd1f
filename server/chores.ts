import { TICK_MS } from "./clock";
import { sweepLobbies, SWEEP_MS } from "./lobbies/sweep";
import { wakeDueMatches } from "./matches/wake";
import { repeat } from "./repeat";
import type { Runtime } from "./runtime";

const WAKE_MS = 500;

/** What every process does with nobody connected. The returned function stops it all. */
export function startChores(runtime: Runtime): () => Promise<void> {
  const { log, clock, presence } = runtime;
  const stops = [
    repeat(TICK_MS, log, () => clock.tick()),
    repeat(TICK_MS, log, () => presence.sweep()),
    repeat(WAKE_MS, log, () => wakeDueMatches(runtime)),
    repeat(SWEEP_MS, log, () => sweepLobbies(runtime)),
  ];
  return async () => {
    await Promise.all(stops.map((stop) => stop()));
  };
}
