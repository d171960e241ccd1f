import type { Mode, Placing, Leaderboard } from "./contract";
import { findMode, MODES } from "./registry";

export const PERIODS = ["all", "week", "today"] as const;

export type Period = (typeof PERIODS)[number];

export const OVERALL: Leaderboard = {
  id: "overall",
  title: "All games",
  keep: "sum",
  order: "high",
  valueLabel: "Points",
};

/** A point for each rival placed behind, and at least one for a win, so that a game won alone counts too. */
export function overallPoints({ place, won }: Placing, rivals: Placing[]): number {
  return Math.max(rivals.filter((rival) => rival.place > place).length, won ? 1 : 0);
}

export function dailyLeaderboardId(mode: string, { level, day }: { level: string; day: string }): string {
  return `daily:${mode}:${level}:${day}`;
}

export function isDailyLeaderboard(id: string): boolean {
  return id.startsWith("daily:");
}

/** A mode's tables for one UTC day. */
export function dailyLeaderboards({ id, daily }: Mode, day: string): Leaderboard[] {
  if (!daily) return [];
  return daily.levels.map((level) => ({
    ...daily.board,
    id: dailyLeaderboardId(id, { level: level.id, day }),
    title: `Daily: ${level.title}`,
    keep: "best",
  }));
}

export function findLeaderboard(id: string): Leaderboard | undefined {
  const [, modeId = "", day = ""] = /^daily:([^:]+):[^:]+:(\d{4}-\d\d-\d\d)$/.exec(id) ?? [];
  const mode = findMode(modeId);
  const boards = mode ? dailyLeaderboards(mode, day) : [OVERALL, ...MODES.flatMap(({ boards }) => boards)];
  return boards.find((board) => board.id === id);
}
