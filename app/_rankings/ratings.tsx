import clsx from "clsx";
import type { ReactNode } from "react";
import { formatSigned } from "../_lib/format";

/** Follows a rating that has not settled yet. */
export function Provisional(): ReactNode {
  return (
    <abbr title="provisional" className="no-underline">
      ?
    </abbr>
  );
}

/** As the difference of the two figures shown, so that they add up. */
export function RatingChange({ before, after }: { before: number; after: number }): ReactNode {
  const change = Math.round(after) - Math.round(before);
  const color = change === 0 ? "text-soft" : change < 0 ? "text-danger" : "text-good";
  return <span className={clsx("inline-block min-w-[4ch] text-right font-bold", color)}>{formatSigned(change)}</span>;
}
