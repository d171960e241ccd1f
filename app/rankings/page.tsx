import type { Metadata } from "next";
import Link from "next/link";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { addDays, dayOf } from "@/games/days";
import { dailyLeaderboards, OVERALL, PERIODS } from "@/games/leaderboards";
import { MODES } from "@/games/registry";
import { accentOf, findGame, GAMES } from "../_catalog/catalog";
import { formatDay } from "../_lib/format";
import { withQuery } from "../_lib/paths";
import { api, found, searchParam, type Search } from "../_lib/server";
import { RankingTable } from "../_rankings/RankingTable";
import { Pager } from "../_ui/Pager";
import { Tabs } from "../_ui/Tabs";

export const metadata: Metadata = { title: "Rankings" };

const PERIOD_TITLES = { all: "All time", week: "This week", today: "Today" };

export default async function Rankings({ searchParams }: { searchParams: Search }): Promise<ReactNode> {
  const [boardId, gameId, periodId, cursor] = await Promise.all(
    ["board", "game", "period", "cursor"].map((name) => searchParam(searchParams, name)),
  );
  const today = dayOf(new Date());
  const day = /:(\d{4}-\d\d-\d\d)$/.exec(boardId ?? "")?.[1];
  if (day && !(Date.parse(day) <= Date.parse(today))) notFound();
  const boards = [
    { ...OVERALL, game: undefined },
    ...MODES.flatMap((mode) => mode.boards.map((board) => ({ ...board, game: mode.game }))),
    ...MODES.flatMap((mode) => dailyLeaderboards(mode, day ?? today).map((board) => ({ ...board, game: mode.game }))),
  ];
  const board = boards.find(({ id, game }) => (boardId ? id === boardId : game === gameId)) ?? notFound();
  const period = PERIODS.find((id) => id === periodId);
  const page = await found((await api()).ranking.list({ board: board.id, period, cursor }));
  const game = findGame(board.game);
  const to = (changed: Record<string, string | undefined>): string =>
    withQuery("/rankings", { board: board.id, period, ...changed });
  const days = day ? [day < today ? addDays(day, 1) : [], day, addDays(day, -1)].flat() : [];

  return (
    <main className="page grid max-w-3xl grid-cols-1 gap-4" style={game && accentOf(game.id)}>
      <h1 className="text-3xl md:text-4xl">Rankings</h1>
      <nav aria-label="Game" className="flex gap-3.5 border-b border-line sm:gap-6">
        {[{ id: undefined, title: "All" }, ...GAMES].map(({ id, title }) => (
          <Link
            key={title}
            href={to({ board: undefined, game: id })}
            aria-current={id === game?.id ? "true" : undefined}
            className="-mb-px min-w-6 border-b-3 border-transparent py-2 font-display font-semibold whitespace-nowrap text-soft aria-[current]:border-accent aria-[current]:text-ink sm:text-lg"
          >
            {title}
          </Link>
        ))}
      </nav>
      {game ? (
        <Tabs
          label="Table"
          tabs={boards
            .filter((other) => other.game === game.id)
            .map(({ id, title }) => ({ href: to({ board: id }), title, current: id === board.id }))}
        />
      ) : (
        <p className="text-sm text-soft">
          Each ranked match gives a point for every rival placed behind you, and at least one for a win, so a game won
          alone counts too.
        </p>
      )}
      <Tabs
        label="Period"
        quiet
        tabs={
          day
            ? days.map((other) => ({
                href: to({ board: board.id.replace(day, other) }),
                title: other === today ? "Today" : formatDay(other, "UTC"),
                current: other === day,
              }))
            : PERIODS.map((id) => ({
                href: to({ period: id }),
                title: PERIOD_TITLES[id],
                current: id === (period ?? "all"),
              }))
        }
      />
      <RankingTable
        page={page}
        empty={
          <>
            Nobody is ranked here yet.{" "}
            <Link href={game?.href ?? "/"} className="link text-ink">
              Play {game?.title ?? "a game"}
            </Link>{" "}
            to be the first.
          </>
        }
      />
      <p className="text-sm text-soft empty:hidden">
        {page.rows.some(({ provisional }) => provisional) &&
          "A rating marked ? is provisional. It settles as more matches are played. "}
        {period &&
          period !== "all" &&
          !day &&
          `Days and weeks go by UTC, and a week begins on Monday.${board.keep === "rating" ? " These are the ratings of those who played in it." : ""}`}
      </p>
      <Pager first={cursor && to({})} next={page.nextCursor && to({ cursor: page.nextCursor })} />
    </main>
  );
}
