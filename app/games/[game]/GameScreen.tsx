"use client";

import type { ReactNode } from "react";
import { screensOfGame } from "../../_games/screens";

/** Lets a server component show one of a game's screens, and load no other. */
export function GameScreen({ game, screen }: { game: string; screen: "HowToPlay" | "Menu" }): ReactNode {
  const Screen = screensOfGame(game)[screen];
  return Screen && <Screen />;
}

export function GamePage({ game, page }: { game: string; page: string }): ReactNode {
  const Page = screensOfGame(game).pages?.[page];
  return Page && <Page />;
}
