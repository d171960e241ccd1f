export const LEVEL_IDS = ["easy", "medium", "hard"] as const;

export type Level = (typeof LEVEL_IDS)[number];

/** `goal` is the tile that wins. A 3×3 board has no room to make 2048 from 2s. */
export const LEVELS: Record<Level, { name: string; size: number; goal: number }> = {
  easy: { name: "Easy", size: 5, goal: 2048 },
  medium: { name: "Medium", size: 4, goal: 2048 },
  hard: { name: "Hard", size: 3, goal: 512 },
};

export function levelTitle(level: Level): string {
  const { name, size } = LEVELS[level];
  return `${name} ${size}×${size}`;
}

/** The ranking board of one level. */
export function levelBoard(level: Level): string {
  return `2048-${level}`;
}
