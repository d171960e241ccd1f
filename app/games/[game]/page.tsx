import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { accentOf } from "@/app/_games/catalog";
import { GameScreen } from "@/app/_games/GameScreen";
import { gameIn, Heading, type GameParams } from "./heading";

export async function generateMetadata(props: GameParams): Promise<Metadata> {
  return { title: (await gameIn(props)).title };
}

export default async function GameMenu(props: GameParams): Promise<ReactNode> {
  const game = await gameIn(props);
  if (game.href !== `/games/${game.id}`) redirect(game.href);
  return (
    <main className="page" style={accentOf(game.id)}>
      <Heading game={game}>{game.title}</Heading>
      <GameScreen game={game.id} screen="Menu" />
    </main>
  );
}
