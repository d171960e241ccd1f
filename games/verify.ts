import { z } from "zod";
import { accept, refuse, type Mode, type Result } from "./contract";
import { brief, difference, isContainer } from "./difference";
import { seedHash } from "./random";
import { findMode } from "./registry";
import { envOf, redo } from "./replay";

export const EXPORT_FORMAT = { format: "parlor-match", version: 1 } as const;

export const MOST_EXPORT_BYTES = 64 * 1024 * 1024;

const hex = z.string().regex(/^[0-9a-f]{64}$/, "Expected 64 hexadecimal digits");
const whole = z.int().min(0);

const CLOSURES = ["aborted", "expired", "discarded"] as const;

const input = z.discriminatedUnion("type", [
  z.object({ type: z.literal("act"), seat: whole, action: z.unknown() }),
  z.object({ type: z.literal("forfeit"), seat: whole }),
  z.object({ type: z.literal("close"), reason: z.enum(CLOSURES) }),
  z.looseObject({ type: z.enum(["start", "timeout", "hint", "pause", "resume"]) }),
]);

const exportedMatch = z.object({
  format: z.literal(EXPORT_FORMAT.format),
  version: z.literal(EXPORT_FORMAT.version),
  id: z.string(),
  mode: z.string().max(64),
  rulesVersion: whole,
  dealVersion: whole,
  options: z.unknown(),
  startedAt: z.string(),
  seats: z.array(z.object({ name: z.string() })),
  seed: hex,
  seedHash: hex,
  start: z.unknown(),
  log: z.array(z.object({ version: whole, at: whole, input, events: z.array(z.unknown()) })),
  outcome: z.object({
    reason: z.enum(["played", ...CLOSURES]),
    results: z.array(z.object({ place: z.int(), won: z.boolean(), score: z.number(), usedMs: z.number() })),
  }),
});

export type ExportedMatch = z.infer<typeof exportedMatch>;

export interface Verified {
  steps: number;
  seedHash: string;
  /** False for a match dealt by an earlier generator, whose starting position is taken as it stands. */
  dealChecked: boolean;
}

/** Why the site would not have taken this row, which `apply` trusts it to check. */
function rowFault(mode: Mode, state: unknown, { at, input }: ExportedMatch["log"][number]): string | null {
  const deadline = mode.deadline(state);
  if (input.type === "timeout") return at === deadline ? null : "no time limit ran out then";
  if (input.type !== "act" && input.type !== "forfeit") return null;
  if (deadline !== null && at > deadline) return "the time limit had run out";
  if (mode.standings(state).at(input.seat)?.out !== false) return `seat ${input.seat} was not playing`;
  return input.type === "act" && !mode.action.safeParse(input.action).success ? "that is no move in this game" : null;
}

function failed(message: string): Result<never> {
  return refuse("not-verified", `${message}.`);
}

function replayLog(mode: Mode, { seed, start, log }: ExportedMatch): Result<unknown> {
  let state = start;
  for (const [index, row] of log.entries()) {
    const fails = (why: string): Result<never> => failed(`Step ${index + 1} fails: ${why}`);
    if (row.version !== index + 1) return fails(`it is numbered ${row.version}`);
    if (index > 0 && row.at < log[index - 1].at) return fails("its time runs backwards");
    if (mode.outcome(state) || log[index - 1]?.input.type === "close") return fails("the match was already over");
    const fault = rowFault(mode, state, row);
    if (fault) return fails(fault);
    const step = redo(mode, seed, state, row);
    if (step && !step.ok) return fails(`the rules refuse it (${step.refusal.code})`);
    const changed = difference(row.events, step?.value.events ?? [], "events");
    if (changed) return fails(changed);
    state = step ? step.value.state : state;
  }
  return accept(state);
}

function outcomeFault(mode: Mode, state: unknown, { log, outcome }: ExportedMatch): string | null {
  const last = log.at(-1)?.input;
  const standings = mode.standings(state);
  const results = mode.outcome(state)?.placings.map(({ place, won }, seat) => {
    const { score, usedMs } = standings[seat];
    return { place, won, score, usedMs };
  });
  if (results) return difference(outcome, { reason: "played", results }, "outcome");
  if (last?.type !== "close") return "the match is not over";
  return difference(outcome, { reason: last.reason, results: [] }, "outcome");
}

function check(match: ExportedMatch): Result<Verified> {
  const mode = findMode(match.mode);
  if (!mode) return failed(`This Parlor has no mode ${brief(match.mode)}`);
  const { dealVersion = 1, rulesVersion, seats } = mode;
  if (match.rulesVersion !== rulesVersion || match.dealVersion < 1 || match.dealVersion > dealVersion)
    return failed("The match was played under rules that this Parlor does not have");
  if (seedHash(match.seed) !== match.seedHash) return failed("The seed is not the one whose hash the match showed");
  const options = mode.options.safeParse(match.options);
  if (!options.success || match.seats.length < seats.min || match.seats.length > seats.max)
    return failed("The options or the seats are not those of this mode");

  const dealChecked = match.dealVersion === dealVersion;
  const dealt = dealChecked && mode.setup(mode.deal(options.data, envOf(match.seed, 0)), match.seats.length);
  const misdealt = dealChecked && difference(match.start, dealt, "start");
  if (misdealt) return failed(`Step 0, the deal, fails: ${misdealt}`);
  const end = replayLog(mode, match);
  if (!end.ok) return end;
  const fault = outcomeFault(mode, end.value, match);
  if (fault) return failed(`The result, after step ${match.log.length}, fails: ${fault}`);
  return accept({ steps: match.log.length, seedHash: match.seedHash, dealChecked });
}

/** Deals an exported match again from its seed, replays its log, and compares every event and the result. */
export function verify(file: unknown): Result<Verified> {
  if (!isContainer(file) || file.format !== EXPORT_FORMAT.format) return failed("This is not an exported Parlor match");
  if (typeof file.version === "number" && file.version > EXPORT_FORMAT.version)
    return failed(`The file has format version ${file.version}, which needs a newer Parlor`);
  const parsed = exportedMatch.safeParse(file);
  if (parsed.success) return check(parsed.data);
  const [{ path, message }] = parsed.error.issues;
  return failed(`The file is damaged at ${path.join(".")}: ${message}`);
}
