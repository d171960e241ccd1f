import { phrase, type Phrase } from "@/messages/phrase";

export const LEVEL_IDS = ["easy", "medium", "hard"] as const;

export type Level = (typeof LEVEL_IDS)[number];

/** `goal` is the tile that wins. A 3×3 board has no room to make 2048 from 2s. */
export const LEVELS: Record<Level, { size: number; goal: number }> = {
  easy: { size: 5, goal: 2048 },
  medium: { size: 4, goal: 2048 },
  hard: { size: 3, goal: 512 },
};

export const SPAWN_IDS = ["twos", "classic"] as const;

export type Spawn = (typeof SPAWN_IDS)[number];

export const SPAWNS: Record<Spawn, { foursInTen: number }> = {
  twos: { foursInTen: 0 },
  classic: { foursInTen: 1 },
};

export interface Rules {
  level: Level;
  spawn: Spawn;
}

export function levelTitle(level: Level): Phrase {
  return phrase("2048.about.summary.level", { level: phrase(`2048.about.levels.${level}`), size: LEVELS[level].size });
}

export function rulesTitle({ level, spawn }: Rules): Phrase {
  return spawn === "classic" ? phrase("2048.about.summary.classic", { level: levelTitle(level) }) : levelTitle(level);
}

/** The id of the leaderboard of one level, or for null of all levels. */
export function leaderboardIdOf(level: Level | null, spawn: Spawn): string {
  return ["2048", spawn === "classic" && spawn, level].filter(Boolean).join("-");
}

export const UNDO_DEPTH = 20;

/** What a race offers as its target, up to the largest tile that the board has room to make from 2s. */
export function targetsOf(level: Level): number[] {
  return [64, 128, 256, 512, 1024, 2048, 4096].filter((tile) => tile <= 2 ** (LEVELS[level].size ** 2));
}

export const RACE_TARGETS: Record<Level, number> = { easy: 1024, medium: 512, hard: 128 };

export const RACE_SECONDS = 300;
