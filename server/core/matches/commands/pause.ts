import { topics } from "@/server/base/realtime/signals";
import type { MatchRuntime } from "../runtime";
import type { Player } from "../../users/player";
import { requireSeats } from "../machine/record";
import { advance } from "./advance";

/** Asks for, agrees to or declines a pause or a resumption. It happens once every seat still playing has agreed. */
export async function vote(
  runtime: MatchRuntime,
  player: Player,
  type: "pause" | "resume",
  { id, agree }: { id: string; agree: boolean },
): Promise<{ version: number }> {
  const { version } = await advance(runtime, id, (match) => ({
    type,
    agree,
    seats: requireSeats(match, player),
    away: match.seats.flatMap(({ userId }, seat) =>
      userId === null || runtime.presence.has(topics.table(id), userId) ? [] : [seat],
    ),
  }));
  return { version };
}
