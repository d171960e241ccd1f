import type { Level } from "../levels";

export const POINTS = { digit: 1, unit: 3, wrong: -3, pass: -1, timeout: -1 } as const;

export const TIMEOUTS_TO_FORFEIT = 3;

export const TURN_SECONDS: Record<Level, number> = { easy: 30, medium: 60, hard: 120, diabolical: 180 };
