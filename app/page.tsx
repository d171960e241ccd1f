import { useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import Link from "next/link";
import type { ReactNode } from "react";
import { FACTS } from "@/games/facts";
import type { About } from "./_catalog/about";
import { accentOf, GAMES } from "./_catalog/catalog";
import { api, viewer } from "./_lib/server";
import { LiveList } from "./_lobby/LiveList";
import { LobbyList } from "./_lobby/LobbyList";
import { PlayNow } from "./_lobby/PlayNow";
import { UnfinishedList } from "./_match-lists/UnfinishedList";
import { Messages } from "./_text/Messages";
import { bdi, linkTo } from "./_text/tags";
import { useFormat } from "./_text/useFormat";
import { Section } from "./_ui/Section";

function GameCard({ game: about }: { game: About }): ReactNode {
  const t = useTranslations("home");
  const common = useTranslations("common");
  const format = useFormat();
  const { id, blurb, players, href, Art } = about;
  const title = format.phrase(about.title);
  const modes = FACTS.filter(({ game }) => game === id);
  const quickest = modes.find(({ seats }) => seats.min === 1) ?? modes.find(({ hasBots }) => hasBots);
  return (
    <li className="card flex overflow-hidden md:flex-col" style={accentOf(id)}>
      <div className="grid place-items-center bg-accent/12 p-3 md:p-7">
        <Art className="size-18 -rotate-3 drop-shadow-md md:size-32" />
      </div>
      <div className="flex min-w-0 flex-1 flex-col p-3 md:p-5">
        <h2 className="text-xl md:text-2xl">{title}</h2>
        <p className="text-sm font-semibold text-accent">
          {format.phrase(players)} ·{" "}
          <Link
            href={`/games/${id}/how-to-play`}
            aria-label={common("howToPlayGame", { game: title })}
            className="link whitespace-nowrap"
          >
            {common("howToPlay")}
          </Link>
        </p>
        <p className="mt-1 flex-1 text-sm text-soft md:text-base">{format.phrase(blurb)}</p>
        <div className="mt-3 flex flex-wrap items-center gap-2 md:mt-4">
          {quickest && <PlayNow mode={quickest.id} alone={quickest.seats.min === 1} title={title} />}
          <Link href={href} aria-label={t("allModesOfGame", { game: title })} className="button max-md:px-3">
            {t("allModes")}
          </Link>
        </div>
      </div>
    </li>
  );
}

export default async function Home(): Promise<ReactNode> {
  const t = await getTranslations("home");
  const common = await getTranslations("common");
  const site = await api();
  const player = await viewer();
  const [lobbies, live, matches] = await Promise.all([
    site.lobby.list(),
    site.match.live(),
    player && site.match.unfinished(),
  ]);
  const unfinished = matches && (
    <Section title={t("yourMatches")}>
      <UnfinishedList initial={matches} />
    </Section>
  );
  // Matches that wait come before the games, where a phone shows them without scrolling.
  const waiting = matches !== null && matches.length > 0;
  return (
    <Messages of={["lobby.lists", "matchLists"]}>
      <main className="page grid grid-cols-1 gap-7 md:gap-9">
        <div>
          <h1 className="text-3xl wrap-anywhere md:text-5xl">
            {player ? t.rich("welcome", { name: player.name, bdi }) : t("welcomeVisitor")}
          </h1>
          <p className="mt-2 text-soft md:text-lg">
            {player?.guest
              ? t.rich("intro.guest", { rename: linkTo("/account"), register: linkTo("/register") })
              : t(player ? "intro.member" : "intro.visitor")}
          </p>
        </div>
        {waiting && unfinished}
        <ul aria-label={t("games")} className="grid gap-4 md:grid-cols-3">
          {GAMES.map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
        </ul>
        <Section
          title={t("openLobbies")}
          action={
            <Link href="/lobbies/new" className="button">
              {common("createLobby")}
            </Link>
          }
        >
          <LobbyList initial={lobbies} />
        </Section>
        <Section title={common("playingNow")}>
          <LiveList initial={live} />
        </Section>
        {!waiting && unfinished}
      </main>
    </Messages>
  );
}
