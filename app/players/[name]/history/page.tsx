import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { findGame, GAMES } from "@/app/_catalog/catalog";
import { playerPath, withQuery } from "@/app/_lib/paths";
import { api, found, searchParam, type Search } from "@/app/_lib/server";
import { PastMatches } from "@/app/_match-lists/PastMatches";
import { Pager } from "@/app/_ui/Pager";
import { Empty } from "@/app/_ui/Section";
import { Tabs } from "@/app/_ui/Tabs";
import { nameIn, type PlayerParams } from "../profile";

export const metadata: Metadata = { title: "Matches" };

const SHOWN = [
  { id: undefined, title: "Any result", filter: {} },
  { id: "won", title: "Won", filter: { won: true } },
  { id: "drawn", title: "Drawn", filter: { drawn: true } },
  { id: "lost", title: "Lost", filter: { won: false, drawn: false } },
  { id: "ranked", title: "Ranked", filter: { ranked: true } },
  { id: "unranked", title: "Unranked", filter: { ranked: false } },
];

export default async function History(props: PlayerParams & { searchParams: Search }): Promise<ReactNode> {
  const name = await nameIn(props);
  const [game, mode, show, cursor] = await Promise.all(
    ["game", "mode", "show", "cursor"].map((key) => searchParam(props.searchParams, key)),
  );
  const { filter } = SHOWN.find(({ id }) => id === show) ?? SHOWN[0];
  const page = await found(
    (await api()).profile.history({ name, game, mode, ...filter, cursor: Number(cursor) || null, limit: 20 }),
  );
  const to = (changed: Record<string, string | undefined>): string =>
    withQuery(`${playerPath(name)}/history`, { game, mode, show, ...changed });
  const modes = Object.entries(findGame(game)?.modes ?? {}).map(([id, { title }]) => ({ id, title }));

  return (
    <main className="page grid max-w-3xl grid-cols-1 gap-3">
      <h1 className="mb-2 text-3xl wrap-anywhere md:text-4xl">
        Matches of{" "}
        <Link href={playerPath(name)} className="underline decoration-line underline-offset-4">
          <bdi>{name}</bdi>
        </Link>
      </h1>
      <Tabs
        label="Game"
        tabs={[{ id: undefined, title: "All games" }, ...GAMES].map(({ id, title }) => ({
          href: to({ game: id, mode: undefined }),
          title,
          current: id === game,
        }))}
      />
      {modes.length > 1 && (
        <Tabs
          label="Mode"
          tabs={[{ id: undefined, title: "All modes" }, ...modes].map(({ id, title }) => ({
            href: to({ mode: id }),
            title,
            current: id === mode,
          }))}
        />
      )}
      <Tabs
        label="Result"
        tabs={SHOWN.map(({ id, title }) => ({ href: to({ show: id }), title, current: id === show }))}
      />
      {page.matches.length > 0 ? (
        <PastMatches label="Matches" matches={page.matches} className="card overflow-hidden" withGame />
      ) : (
        <Empty>No finished match fits. Try another filter.</Empty>
      )}
      <Pager first={cursor && to({})} next={page.nextCursor !== null && to({ cursor: String(page.nextCursor) })} />
    </main>
  );
}
