import { useTranslations } from "next-intl";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useFormat } from "../_text/useFormat";

/** Follows a rating that has not settled yet. */
export function Provisional(): ReactNode {
  const t = useTranslations("common");
  return (
    <abbr title={t("provisional")} className="no-underline">
      ?
    </abbr>
  );
}

/** As the difference of the two figures shown, so that they add up. */
export function RatingChange({ before, after }: { before: number; after: number }): ReactNode {
  const format = useFormat();
  const change = Math.round(after) - Math.round(before);
  const color = change === 0 ? "text-soft" : change < 0 ? "text-danger" : "text-good";
  return <span className={clsx("inline-block min-w-[4ch] text-end font-bold", color)}>{format.signed(change)}</span>;
}
