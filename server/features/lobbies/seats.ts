import { z } from "zod";
import type { ExtraSeat } from "@/db/schema/documents";
import { BOT_LEVELS, type BotLevel, type Mode } from "@/games/contract";
import { refused } from "@/server/base/errors";
import { sitterOf, type Sitter } from "@/server/core/matches/machine/seating";
import { nameKey } from "@/server/core/users/names";
import type { LobbyRecord } from "./record";

export const botLevel = z.enum(BOT_LEVELS);

export type LobbySeat = Sitter & { position: number };

/** Who may fill a seat apart from a member. */
export type Extra = { bot: BotLevel } | { name: string };

/** "Novice bot", and then "Novice bot 2". */
function botName(level: BotLevel, earlier: ExtraSeat[]): string {
  const same = earlier.filter((extra) => "bot" in extra && extra.bot === level).length;
  return `${level[0].toUpperCase()}${level.slice(1)} bot${same > 0 ? ` ${same + 1}` : ""}`;
}

/** Members, bots and those who share a device, in the order in which they came. */
export function seatsIn({ members, extras }: Pick<LobbyRecord, "members" | "extras">): LobbySeat[] {
  const others = extras.map((extra, index): LobbySeat => {
    const { position } = extra;
    const label = "bot" in extra ? botName(extra.bot, extras.slice(0, index)) : extra.label;
    const holder =
      "bot" in extra
        ? { userId: null, bot: extra.bot, local: false }
        : { userId: extra.userId, bot: null, local: true };
    return { ...holder, position, name: label, label, guest: false };
  });
  return [
    ...members.map((member) => ({ ...sitterOf(member, member.label), position: member.position })),
    ...others,
  ].sort((a, b) => a.position - b.position);
}

export function nextPosition(lobby: LobbyRecord): number {
  return Math.max(-1, ...seatsIn(lobby).map(({ position }) => position)) + 1;
}

/** For someone who shares a device. The log and the turn banner tell players apart by name alone. */
export function requireOwnName(name: string, others: string[]): void {
  const twin = others.find((other) => nameKey(other) === nameKey(name));
  if (twin !== undefined)
    throw refused("name-taken", `There is already a player called “${twin}”. Give each player a name of their own.`);
}

export function extraSeat(mode: Mode, extra: Extra, userId: number, position: number): ExtraSeat {
  if ("bot" in extra) {
    if (!("bot" in mode)) throw refused("bad-seats", "That game has no bots.");
    return { position, bot: extra.bot };
  }
  if (!mode.passAndPlay) throw refused("bad-seats", "That game cannot be played on one device.");
  return { position, userId, label: extra.name };
}
