import { getTranslations } from "next-intl/server";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { accentOf } from "@/app/_catalog/catalog";
import { api } from "@/app/_lib/server";
import { getFormat } from "@/app/_text/getFormat";
import { Messages } from "@/app/_text/Messages";
import { Section } from "@/app/_ui/Section";
import { FACTS } from "@/games/facts";
import { Dailies } from "./Dailies";
import { GameScreen } from "./GameScreen";
import { gameIn, Heading, type GameParams } from "./heading";
import { Together } from "./Together";

export async function generateMetadata(props: GameParams): Promise<Metadata> {
  return { title: (await getFormat()).phrase((await gameIn(props)).title) };
}

export default async function GameMenu(props: GameParams): Promise<ReactNode> {
  const [t, format] = [await getTranslations("gamePage"), await getFormat()];
  const game = await gameIn(props);
  const dailies = (await (await api()).daily.list()).filter((daily) => daily.game === game.id);
  const modes = FACTS.filter((mode) => mode.game === game.id);
  const shared = modes.filter(({ kind }) => kind !== "solo");
  const alone = shared.length < modes.length;
  const withOthers = shared.length > 0 && (
    <Section title={t("withOthers")}>
      <Together modeIds={shared.map(({ id }) => id)} />
    </Section>
  );
  return (
    <main className="page" style={accentOf(game.id)}>
      <Heading game={game}>{format.phrase(game.title)}</Heading>
      <Messages
        of={[
          "gamePage.together",
          "gamePage.daily",
          "lobby.form",
          "lobby.pairing",
          "rankings.table",
          "matchLists",
          `${game.id}.shared`,
          `${game.id}.menu`,
        ]}
      >
        <div className="grid grid-cols-1 gap-7">
          {!alone && withOthers}
          <GameScreen game={game.id} screen="Menu" />
          {dailies.map((daily) => (
            <Section key={daily.mode} title={t("daily.title")}>
              <Dailies daily={daily} />
            </Section>
          ))}
          {alone && withOthers}
        </div>
      </Messages>
    </main>
  );
}
