import { getTranslations } from "next-intl/server";
import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { accentOf } from "@/app/_catalog/catalog";
import { getFormat } from "@/app/_text/getFormat";
import { Messages } from "@/app/_text/Messages";
import { GameScreen } from "../GameScreen";
import { gameIn, Heading, type GameParams } from "../heading";

export async function generateMetadata(props: GameParams): Promise<Metadata> {
  const [t, format] = [await getTranslations("common"), await getFormat()];
  return { title: t("howToPlayGame", { game: format.phrase((await gameIn(props)).title) }) };
}

export default async function HowToPlay(props: GameParams): Promise<ReactNode> {
  const [t, format] = [await getTranslations(), await getFormat()];
  const game = await gameIn(props);
  const title = format.phrase(game.title);
  return (
    <main className="page max-w-2xl" style={accentOf(game.id)}>
      <Heading game={game}>{t("common.howToPlayGame", { game: title })}</Heading>
      <div className="guide">
        <Messages of={[`${game.id}.shared`, `${game.id}.rules`]}>
          <GameScreen game={game.id} screen="HowToPlay" />
        </Messages>
      </div>
      <Link href={game.href} className="button primary mt-6">
        {t("gamePage.play", { game: title })}
      </Link>
    </main>
  );
}
