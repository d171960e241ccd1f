import Link from "next/link";
import type { ReactNode } from "react";
import { counted, formatDay } from "@/app/_lib/format";
import { addDays, mondayOf } from "@/games/days";
import type { Profile } from "./profile";

const WEEKS = 53;

/** The fewest matches in a day for each deeper shade. */
const SHADES = [1, 3, 6, 12];

function shade(played: number): string {
  const depth = SHADES.filter((least) => played >= least).length;
  return `color-mix(in oklab, var(--accent) ${depth === 0 ? 0 : 20 + 20 * depth}%, var(--well))`;
}

export function Calendar({
  profile: { activity, today, dayStreak },
  historyPath,
}: {
  profile: Profile;
  historyPath: string;
}): ReactNode {
  const played = new Map(activity.map((active) => [active.day, active.played]));
  const mondays = Array.from({ length: WEEKS }, (_, week) => addDays(mondayOf(today), 7 * (week + 1 - WEEKS)));
  const total = activity.reduce((sum, active) => sum + active.played, 0);
  const summary = `${counted(total, "match", "matches")} on ${counted(activity.length, "day")} in the last year`;
  return (
    <section aria-label="Activity" className="card p-4">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="text-xl">Activity</h2>
        <Link href={historyPath} className="link py-1 text-sm">
          All matches
        </Link>
      </div>
      {/* It ends on the right, so a narrow screen loses the oldest weeks. */}
      <div role="img" aria-label={summary} className="mt-2 flex justify-end gap-[3px] overflow-hidden">
        {mondays.map((monday) => (
          <div key={monday} className="grid min-w-3 flex-1 content-start gap-[3px]">
            <span className="h-4 w-0 text-[0.6875rem] leading-none text-soft">
              {Number(monday.slice(8)) <= 7 && addDays(monday, 7) <= today && formatDay(monday, "UTC").split(" ")[1]}
            </span>
            {Array.from({ length: 7 }, (_, weekday) => addDays(monday, weekday))
              .filter((day) => day <= today)
              .map((day) => (
                <span
                  key={day}
                  title={
                    played.has(day)
                      ? `${formatDay(day, "UTC")}: ${counted(played.get(day) ?? 0, "match", "matches")}`
                      : undefined
                  }
                  className="aspect-square rounded-[3px] bg-well"
                  style={played.has(day) ? { background: shade(played.get(day) ?? 0) } : undefined}
                />
              ))}
          </div>
        ))}
      </div>
      <p className="mt-3 text-sm text-soft">
        {summary}. Playing streak: {counted(dayStreak.current, "day")}, best {dayStreak.best}.
      </p>
    </section>
  );
}
