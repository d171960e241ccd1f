import { and, eq } from "drizzle-orm";
import { isDeepStrictEqual } from "node:util";
import { matchLog } from "@/db/schema";
import { modeOf } from "@/games/registry";
import type { Player } from "../accounts/player";
import { parseOrRefuse, refused } from "../errors";
import type { Runtime } from "../runtime";
import { advance } from "./advance";
import { requireSeats } from "./record";

interface Request {
  id: string;
  seat: number;
  seq: number;
  action?: unknown;
}

/** A number already used is answered as it was the first time, so a client may resend until it hears. */
export async function act(
  runtime: Runtime,
  player: Player,
  { id, seat, seq, action: given }: Request,
): Promise<{ version: number }> {
  let action: unknown;
  let resent = false;
  const { version } = await advance(runtime, id, (match) => {
    requireSeats(match, player, seat);
    action = parseOrRefuse(modeOf(match.mode).action, given, "bad-action");
    resent = seq <= match.seats[seat].lastSeq;
    return resent ? null : { type: "act", seat, seq, action };
  });
  if (!resent) return { version };

  const [first] = await runtime.db
    .select({ version: matchLog.version, input: matchLog.input })
    .from(matchLog)
    .where(and(eq(matchLog.matchId, id), eq(matchLog.seat, seat), eq(matchLog.seq, seq)));
  if (!isDeepStrictEqual(first.input, { type: "act", seat, action })) throw refused("stale-seq");
  return { version: first.version };
}
