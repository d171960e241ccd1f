"use client";

import type { ReactNode } from "react";
import { screensOf } from "../../_games/screens";

/** Lets a server component show one of a game's screens, and load no other. */
export function GameScreen({ game, screen }: { game: string; screen: "HowToPlay" | "Menu" }): ReactNode {
  const Screen = screensOf(game)[screen];
  return Screen && <Screen />;
}

export function GamePage({ game, page }: { game: string; page: string }): ReactNode {
  const Page = screensOf(game).pages?.[page];
  return Page && <Page />;
}
