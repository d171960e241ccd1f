import type { Metadata } from "next";
import Link from "next/link";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { MODES } from "@/games/registry";
import { RankingTable } from "../_components/RankingTable";
import { Tabs } from "../_components/Tabs";
import { accentOf, gameOf, GAMES } from "../_games/catalog";
import { api, found, searchParam, type Search } from "../_lib/server";

export const metadata: Metadata = { title: "Rankings" };

const BOARDS = MODES.flatMap(({ game, boards }) => boards.map((board) => ({ ...board, game })));

export default async function Rankings({ searchParams }: { searchParams: Search }): Promise<ReactNode> {
  const [boardId, gameId = GAMES[0].id, cursor] = await Promise.all(
    ["board", "game", "cursor"].map((name) => searchParam(searchParams, name)),
  );
  const board = BOARDS.find(({ id, game }) => (boardId ? id === boardId : game === gameId)) ?? notFound();
  const page = await found((await api()).ranking.list({ board: board.id, cursor }));
  const game = gameOf(board.game);
  const here = `/rankings?board=${board.id}`;

  return (
    <main className="page grid max-w-3xl grid-cols-1 gap-4" style={accentOf(game.id)}>
      <h1 className="text-3xl md:text-4xl">Rankings</h1>
      <nav aria-label="Game" className="flex gap-5 border-b border-line">
        {GAMES.map(({ id, title }) => (
          <Link
            key={id}
            href={`/rankings?game=${id}`}
            aria-current={id === game.id ? "true" : undefined}
            className="-mb-px border-b-3 border-transparent py-2 font-display text-lg font-semibold text-soft aria-[current]:border-accent aria-[current]:text-ink"
          >
            {title}
          </Link>
        ))}
      </nav>
      <Tabs
        label="Table"
        tabs={BOARDS.filter((other) => other.game === game.id).map(({ id, title }) => ({
          href: `/rankings?board=${id}`,
          title,
          current: id === board.id,
        }))}
      />
      <RankingTable
        page={page}
        empty={
          <>
            Nobody is ranked here yet.{" "}
            <Link href={game.href} className="link text-ink">
              Play {game.title}
            </Link>{" "}
            to be the first.
          </>
        }
      />
      {page.rows.some(({ provisional }) => provisional) && (
        <p className="text-sm text-soft">A rating marked ? is provisional. It settles as more matches are played.</p>
      )}
      <div className="flex gap-2">
        {cursor && (
          <Link href={here} className="button">
            Back to the top
          </Link>
        )}
        {page.nextCursor && (
          <Link href={`${here}&cursor=${encodeURIComponent(page.nextCursor)}`} className="button ml-auto">
            Next page
          </Link>
        )}
      </div>
    </main>
  );
}
