import type { Metadata } from "next";
import type { ReactNode } from "react";
import { accentOf } from "@/app/_catalog/catalog";
import { MODE_FACTS } from "@/app/_lib/modes";
import { api } from "@/app/_lib/server";
import { Section } from "@/app/_ui/Section";
import { Dailies } from "./Dailies";
import { GameScreen } from "./GameScreen";
import { gameIn, Heading, type GameParams } from "./heading";
import { Together } from "./Together";

export async function generateMetadata(props: GameParams): Promise<Metadata> {
  return { title: (await gameIn(props)).title };
}

export default async function GameMenu(props: GameParams): Promise<ReactNode> {
  const game = await gameIn(props);
  const dailies = (await (await api()).daily.list()).filter((daily) => daily.game === game.id);
  const modes = MODE_FACTS.filter((mode) => mode.game === game.id);
  const together = modes.filter(({ seats }) => seats.max > 1);
  const alone = together.length < modes.length;
  const company = together.length > 0 && (
    <Section title="Play with others">
      <Together modes={together} />
    </Section>
  );
  return (
    <main className="page" style={accentOf(game.id)}>
      <Heading game={game}>{game.title}</Heading>
      <div className="grid grid-cols-1 gap-7">
        {!alone && company}
        <GameScreen game={game.id} screen="Menu" />
        {dailies.map((daily) => (
          <Section key={daily.mode} title="Daily">
            <Dailies daily={daily} />
          </Section>
        ))}
        {alone && company}
      </div>
    </main>
  );
}
