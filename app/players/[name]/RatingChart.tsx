"use client";

import type { ReactNode } from "react";
import { counted, formatDay } from "@/app/_lib/format";
import { Chart } from "@/app/_ui/Chart";

/** By match and not by date, so that an evening's ten matches are not one dot. */
export function RatingChart({
  title,
  history,
}: {
  title: string;
  history: { at: string; rating: number }[];
}): ReactNode {
  const ratings = history.map(({ rating }) => Math.round(rating));
  const data = ratings.map((rating, match) => ({ match, rating }));
  return (
    <div className="min-w-0 flex-1 basis-72">
      <h3 className="mb-1 text-sm font-semibold">{title}</h3>
      <Chart
        label={`${title}: from ${data[0].rating} to ${data[data.length - 1].rating} over ${counted(data.length - 1, "match", "matches")}`}
        className="h-36"
        data={data}
        domain={[Math.floor(Math.min(...ratings) / 100) * 100, Math.floor(Math.max(...ratings) / 100 + 1) * 100]}
        x="match"
        series={[{ key: "rating", name: "Rating", color: "var(--accent)", area: true }]}
        formatX={(match) => formatDay(history.at(match)?.at ?? history[0].at).replace(/ \d{4}$/, "")}
        formatY={(rating) => String(Math.round(rating))}
      />
    </div>
  );
}
