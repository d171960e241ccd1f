import Link from "next/link";
import type { ReactNode } from "react";
import { accentOf, GAMES, type About } from "./_catalog/catalog";
import { MODE_FACTS } from "./_lib/modes";
import { api, viewer } from "./_lib/server";
import { LiveList } from "./_lobby/LiveList";
import { LobbyList } from "./_lobby/LobbyList";
import { PlayNow } from "./_lobby/PlayNow";
import { UnfinishedList } from "./_match-lists/UnfinishedList";
import { Section } from "./_ui/Section";

function GameCard({ game: { id, title, blurb, players, href, Art } }: { game: About }): ReactNode {
  const modes = MODE_FACTS.filter(({ game }) => game === id);
  const quickest = modes.find(({ seats }) => seats.min === 1) ?? modes.find(({ bots }) => bots);
  return (
    <li className="card flex overflow-hidden md:flex-col" style={accentOf(id)}>
      <div className="grid place-items-center bg-accent/12 p-3 md:p-7">
        <Art className="size-18 -rotate-3 drop-shadow-md md:size-32" />
      </div>
      <div className="flex min-w-0 flex-1 flex-col p-3 md:p-5">
        <h2 className="text-xl md:text-2xl">{title}</h2>
        <p className="text-sm font-semibold text-accent">
          {players} ·{" "}
          <Link
            href={`/games/${id}/how-to-play`}
            aria-label={`How to play ${title}`}
            className="link whitespace-nowrap"
          >
            How to play
          </Link>
        </p>
        <p className="mt-1 flex-1 text-sm text-soft md:text-base">{blurb}</p>
        <div className="mt-3 flex flex-wrap items-center gap-2 md:mt-4">
          {quickest && <PlayNow mode={quickest.id} alone={quickest.seats.min === 1} title={title} />}
          <Link href={href} aria-label={`All modes of ${title}`} className="button max-md:px-3">
            All modes
          </Link>
        </div>
      </div>
    </li>
  );
}

export default async function Home(): Promise<ReactNode> {
  const site = await api();
  const player = await viewer();
  const [lobbies, live, matches] = await Promise.all([
    site.lobby.list(),
    site.match.live(),
    player && site.match.unfinished(),
  ]);
  const unfinished = matches && (
    <Section title="Your matches">
      <UnfinishedList initial={matches} />
    </Section>
  );
  // Matches that wait come before the games, where a phone shows them without scrolling.
  const waiting = matches !== null && matches.length > 0;
  return (
    <main className="page grid grid-cols-1 gap-7 md:gap-9">
      <div>
        <h1 className="text-3xl wrap-anywhere md:text-5xl">
          {player ? (
            <>
              Welcome, <bdi>{player.name}</bdi>
            </>
          ) : (
            "Pull up a chair"
          )}
        </h1>
        <p className="mt-2 text-soft md:text-lg">
          Three good games, alone or with friends.{!player && " No account needed."}
          {player?.guest && (
            <>
              {" "}
              <Link href="/account" className="link text-ink">
                Choose a name
              </Link>
              , or{" "}
              <Link href="/register" className="link text-ink">
                create an account
              </Link>{" "}
              to be ranked.
            </>
          )}
        </p>
      </div>
      {waiting && unfinished}
      <ul aria-label="Games" className="grid gap-4 md:grid-cols-3">
        {GAMES.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </ul>
      <Section
        title="Open lobbies"
        action={
          <Link href="/lobbies/new" className="button">
            Create a lobby
          </Link>
        }
      >
        <LobbyList initial={lobbies} />
      </Section>
      <Section title="Playing now">
        <LiveList initial={live} />
      </Section>
      {!waiting && unfinished}
    </main>
  );
}
