import type { Mode } from "@/games/contract";
import { findMode } from "@/games/registry";
import { refused } from "@/server/base/errors";
import type { Caller } from "@/server/base/shares";
import type { Runtime } from "../../runtime";

export interface Terms {
  mode: Mode;
  options: unknown;
}

export function requireMode(id: string): Mode {
  const mode = findMode(id);
  if (!mode) throw refused("unknown-mode");
  return mode;
}

export function requireSeatCount({ seats: { min, max } }: Mode, seats: number): void {
  if (seats >= min && seats <= max) return;
  const message =
    max === 1 ? "That game is played alone, without a lobby." : `That game is for ${min} to ${max} players.`;
  throw refused("bad-seats", message);
}

/** Checks a mode, its options and a number of seats as a client gave them. Checking a board or a puzzle may be slow. */
export async function readTerms(
  { pool }: Runtime,
  caller: Caller,
  given: { mode: string; options?: unknown; seats: number },
): Promise<Terms> {
  const mode = requireMode(given.mode);
  requireSeatCount(mode, given.seats);
  pool.requireRoom(caller);
  const read = await pool.run("parse", { mode: mode.id, schema: "options", value: given.options ?? {} }, caller);
  if (!read.ok) throw refused("bad-options", read.refusal.message);
  return { mode, options: read.value };
}
