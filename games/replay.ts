import type { Env, GameTime, Input, Mode, PastStep, Result } from "./contract";
import { draws } from "./random";

/** The log holds the whole state every so many versions, so that a replay can start anywhere. */
export const KEYFRAME_VERSIONS = 200;

/** Of a log row, what a replay needs. Its input may be one that no mode sees, such as a pause. */
export interface Logged {
  version: number;
  at: GameTime;
  input: { type: string };
}

export type AnyStep = PastStep<unknown, unknown, unknown>;

export function envOf(seed: string, now: GameTime): Env {
  return { now, random: (stream, index) => draws(seed, stream, index) };
}

function isInput(input: Logged["input"]): input is Input<unknown> {
  return input.type === "act" || input.type === "timeout" || input.type === "forfeit";
}

/** What a log row does to a state. Null for a row that leaves it alone. */
export function redo(
  mode: Mode,
  seed: string,
  before: unknown,
  { version, at, input }: Logged,
): Result<AnyStep> | null {
  if (!isInput(input)) return null;
  const step = mode.apply(before, input, envOf(seed, at));
  return step.ok ? { ok: true, value: { version, at, before, input, ...step.value } } : step;
}

/** The steps of a stored log, from the state before its first row. */
export function replay(mode: Mode, seed: string, start: unknown, log: Logged[]): AnyStep[] {
  let state = start;
  return log.flatMap((row) => {
    const step = redo(mode, seed, state, row);
    if (!step) return [];
    if (!step.ok) throw new Error(`Step ${row.version} does not replay: ${step.refusal.code}`);
    state = step.value.state;
    return [step.value];
  });
}
