import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { accentOf } from "@/app/_catalog/catalog";
import { GameScreen } from "../GameScreen";
import { gameIn, Heading, type GameParams } from "../heading";

export async function generateMetadata(props: GameParams): Promise<Metadata> {
  return { title: `How to play ${(await gameIn(props)).title}` };
}

export default async function HowToPlay(props: GameParams): Promise<ReactNode> {
  const game = await gameIn(props);
  return (
    <main className="page max-w-2xl" style={accentOf(game.id)}>
      <Heading game={game}>How to play {game.title}</Heading>
      <div className="guide">
        <GameScreen game={game.id} screen="HowToPlay" />
      </div>
      <Link href={game.href} className="button primary mt-6">
        Play {game.title}
      </Link>
    </main>
  );
}
