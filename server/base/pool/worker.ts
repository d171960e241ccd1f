import { accept, refuse, type BotTurn, type Mode, type Result, type Seat } from "@/games/contract";
import { draws } from "@/games/random";
import { modeOf } from "@/games/registry";
import { envOf, replayForReview, type Logged } from "@/games/replay";
import { describeFault } from "../faults";

/** Each export is a job. */

interface Job {
  mode: string;
}

function partOf<Part extends keyof Mode>(mode: string, part: Part): NonNullable<Mode[Part]> {
  const found = modeOf(mode)[part];
  if (!found) throw new Error(`The mode "${mode}" has no ${part}.`);
  return found;
}

export function parse({
  mode,
  schema,
  value,
}: Job & { schema: "options" | "design"; value: unknown }): Result<unknown> {
  const parsed = partOf(mode, schema).safeParse(value);
  return parsed.success ? accept(parsed.data) : refuse("bad-input", describeFault(parsed.error));
}

export function deal({ mode, options, seed }: Job & { options: unknown; seed: string }): unknown {
  return modeOf(mode).deal(options, envOf(seed, 0));
}

type BotJob = Job & Omit<BotTurn, "random"> & { view: unknown; seed: string; revision: number };

export function bot({ mode, view, seed, revision, ...turn }: BotJob): { action: unknown; afterMs: number } {
  const move = partOf(mode, "bot")(view, { ...turn, random: draws(seed, `bot-${turn.seat}`, revision) });
  return { ...move, action: modeOf(mode).action.parse(move.action) };
}

export function hint({ mode, view, request }: Job & { view: unknown; request: unknown }): unknown {
  return partOf(mode, "hint").give(view, request);
}

export function odds({ mode, view }: Job & { view: unknown }): unknown {
  return partOf(mode, "odds")(view);
}

/** `log` is pages of rows as JSON, since copying so many objects to a worker would stall the server. */
type ReviewJob = Job & { seed: string; start: unknown; log: string[]; seat: Seat };

export function planReview({ mode, seed, start, log, seat }: ReviewJob): unknown[] {
  const rows = log.flatMap((page) => JSON.parse(page) as Logged[]);
  return partOf(mode, "review").plan(start, replayForReview(modeOf(mode), seed, start, rows), seat);
}

export function examine({ mode, piece }: Job & { piece: unknown }): unknown {
  return partOf(mode, "review").examine(piece);
}

export function conclude({ mode, findings }: Job & { findings: unknown[] }): unknown {
  return partOf(mode, "review").conclude(findings);
}
