"use client";

import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/app/_text/useFormat";
import { Chart } from "@/app/_ui/Chart";

/** By match and not by date, so that an evening's ten matches are not one dot. */
export function RatingChart({
  title,
  history,
}: {
  title: string;
  history: { at: string; rating: number }[];
}): ReactNode {
  const t = useTranslations("profile.chart");
  const format = useFormat();
  const dayAndMonth = new Intl.DateTimeFormat(useLocale(), { day: "numeric", month: "short" });
  const ratings = history.map(({ rating }) => Math.round(rating));
  const data = ratings.map((rating, match) => ({ match, rating }));
  return (
    <div className="min-w-0 flex-1 basis-72">
      <h3 className="mb-1 text-sm font-semibold">{title}</h3>
      <Chart
        label={t("label", {
          title,
          first: format.ungrouped(ratings[0]),
          last: format.ungrouped(ratings[ratings.length - 1]),
          matches: ratings.length - 1,
        })}
        className="h-36"
        data={data}
        domain={[Math.floor(Math.min(...ratings) / 100) * 100, Math.floor(Math.max(...ratings) / 100 + 1) * 100]}
        x="match"
        series={[{ key: "rating", name: t("rating"), color: "var(--accent)", area: true }]}
        formatX={(match) => dayAndMonth.format(new Date(history.at(match)?.at ?? history[0].at))}
        formatY={format.ungrouped}
      />
    </div>
  );
}
