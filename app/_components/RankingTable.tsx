import clsx from "clsx";
import type { ReactNode } from "react";
import { formatNumber } from "../_lib/format";
import type { Outputs } from "../_lib/trpc";
import { Day } from "./Day";
import { PlayerLink } from "./PlayerLink";
import { Empty } from "./Section";

type Page = Outputs["ranking"]["list"];

function Row({ board, row, apart }: { board: Page["board"]; row: Page["rows"][number]; apart?: boolean }): ReactNode {
  return (
    <tr
      className={clsx(
        "border-t border-line *:px-3 *:py-2",
        row.mine && "bg-accent/10",
        apart && "border-t-4 border-double",
      )}
    >
      <td className={clsx("font-display text-lg", row.rank <= 3 ? "font-bold text-accent" : "text-soft")}>
        {formatNumber(row.rank)}
      </td>
      <td className="w-full max-w-0">
        <div className="flex items-center gap-2">
          <PlayerLink name={row.name} />
          {row.mine && <span className="tag">You</span>}
        </div>
        {board.keep === "every" && <div className="truncate text-xs text-soft">{row.summary}</div>}
      </td>
      <td className="text-right font-bold whitespace-nowrap">
        {board.keep === "rating" ? Math.round(row.value) : formatNumber(row.value)}
        {row.provisional && (
          <abbr title="provisional" className="no-underline">
            ?
          </abbr>
        )}
      </td>
      {board.tiebreakLabel && <td className="text-right">{formatNumber(row.tiebreak)}</td>}
      <td className="text-right text-sm text-soft @max-lg:hidden">
        <Day iso={row.achievedAt} />
      </td>
    </tr>
  );
}

export function RankingTable({ page: { board, rows, mine }, empty }: { page: Page; empty: ReactNode }): ReactNode {
  if (rows.length === 0) return <Empty>{empty}</Empty>;
  return (
    <div className="card @container overflow-hidden">
      <table aria-label={board.title} className="w-full text-left">
        <thead className="text-sm text-soft">
          <tr className="*:px-3 *:py-2 *:font-semibold">
            <th>Rank</th>
            <th>Player</th>
            <th className="text-right">{board.valueLabel}</th>
            {board.tiebreakLabel && <th className="text-right">{board.tiebreakLabel}</th>}
            <th className="text-right @max-lg:hidden">Date</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Row key={row.rank} board={board} row={row} />
          ))}
          {mine && !rows.some(({ rank }) => rank === mine.rank) && <Row board={board} row={mine} apart />}
        </tbody>
      </table>
    </div>
  );
}
