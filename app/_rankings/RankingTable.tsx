import clsx from "clsx";
import { CirclePlay } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { LAST_COUNTED_RANK } from "@/games/contract";
import { formatNumber, formatValue } from "../_lib/format";
import type { Outputs } from "../_lib/trpc";
import { PlayerLink } from "../_players/PlayerLink";
import { Day } from "../_ui/Day";
import { Empty } from "../_ui/Section";
import { Provisional } from "./ratings";

type Page = Outputs["ranking"]["list"];

const isScore = ({ keep }: Page["board"]): boolean => keep === "every" || keep === "best";

function Row({ board, row, apart }: { board: Page["board"]; row: Page["rows"][number]; apart?: boolean }): ReactNode {
  return (
    <tr
      className={clsx(
        "border-t border-line *:px-2 @md:*:px-3 *:py-2",
        row.mine && "bg-accent/10",
        apart && "border-t-4 border-double",
      )}
    >
      <td
        className={clsx(
          "font-display text-lg",
          row.listed && row.rank !== null && row.rank <= 3 ? "font-bold text-accent" : "text-soft",
        )}
      >
        {row.rank === null ? `${formatNumber(LAST_COUNTED_RANK)}+` : formatNumber(row.rank)}
      </td>
      <td className="w-full max-w-0">
        <div className="flex flex-wrap items-center gap-x-2">
          <PlayerLink name={row.name} />
          {row.mine && <span className="tag">{row.listed ? "You" : "If you register"}</span>}
        </div>
        {board.keep === "every" && <div className="truncate text-xs text-soft">{row.summary}</div>}
      </td>
      <td className="text-right font-bold whitespace-nowrap">
        {formatValue(board, row.value)}
        {row.provisional && <Provisional />}
      </td>
      {board.tiebreakLabel && <td className="text-right">{formatNumber(row.tiebreak)}</td>}
      <td className="text-right text-sm text-soft @max-lg:hidden">
        <Day iso={row.achievedAt} />
      </td>
      {isScore(board) && (
        <td className="p-0!">
          {row.matchId && (
            <Link
              href={`/matches/${row.matchId}/replay`}
              prefetch={false}
              aria-label={`Replay of ${formatValue(board, row.value)}`}
              title="Replay"
              className="block py-2.5 pr-3 pl-1 text-accent"
            >
              <CirclePlay className="size-5" aria-hidden />
            </Link>
          )}
        </td>
      )}
    </tr>
  );
}

export function RankingTable({ page: { board, rows, mine }, empty }: { page: Page; empty: ReactNode }): ReactNode {
  if (rows.length === 0 && !mine) return <Empty>{empty}</Empty>;
  return (
    <div className="card @container overflow-hidden">
      <table aria-label={board.title} className="w-full text-left">
        <thead className="text-sm text-soft">
          <tr className="*:px-2 @md:*:px-3 *:py-2 *:font-semibold">
            <th>Rank</th>
            <th>Player</th>
            <th className="text-right">{board.valueLabel}</th>
            {board.tiebreakLabel && <th className="text-right">{board.tiebreakLabel}</th>}
            <th className="text-right @max-lg:hidden">Date</th>
            {isScore(board) && <td />}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <Row key={index} board={board} row={row} />
          ))}
          {mine && !rows.some((row) => row.mine && row.rank === mine.rank) && <Row board={board} row={mine} apart />}
        </tbody>
      </table>
    </div>
  );
}
