import type { BotLevel } from "@/games/contract";
import type { Player } from "../../users/player";
import type { Terms } from "../commands/terms";

/** Who is to sit in a seat. */
export interface Sitter {
  /** Null for a bot. */
  userId: number | null;
  name: string;
  /** Set where `name` is not the user's own. */
  label: string | null;
  bot: BotLevel | null;
  /** Someone else plays it on the user's device. */
  local: boolean;
  guest: boolean;
}

export function sitterOf({ id, name, guest }: Player, label: string | null = null): Sitter {
  return { userId: id, name: label ?? name, label, bot: null, local: false, guest };
}

/** Why a match of these terms and sitters would be unranked, or null. */
export function whyUnranked({ mode, options }: Terms, sitters: Sitter[]): string | null {
  if (sitters.some(({ bot }) => bot)) return "a bot is playing";
  if (sitters.some(({ local }) => local)) return "players share a device";
  // Guests cost nothing to make, so wins over them would too.
  if (sitters.length > 1 && sitters.some(({ guest }) => guest)) return "a guest is playing";
  return mode.unranked?.(options) ?? null;
}
