/* eslint-disable no-restricted-globals -- Date only converts here, and never tells the time */

/** Dailies and ranking periods go by the UTC day, written YYYY-MM-DD. */

export const DAY_MS = 86_400_000;

export function dayOf(time: Date | number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function addDays(day: string, days: number): string {
  return dayOf(Date.parse(day) + days * DAY_MS);
}

export function mondayOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

export interface Streak {
  /** It still stands if it ran to yesterday. */
  current: number;
  best: number;
}

/** `days` are distinct and in order. */
export function streakOf(days: string[], today: string): Streak {
  let run = 0;
  let best = 0;
  days.forEach((day, index) => {
    run = days[index - 1] === addDays(day, -1) ? run + 1 : 1;
    best = Math.max(best, run);
  });
  return { current: (days.at(-1) ?? "") >= addDays(today, -1) ? run : 0, best };
}
