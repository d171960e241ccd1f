"use client";

import type { ReactNode } from "react";
import { accentOf, gameOf } from "../_games/catalog";
import { screensOf, type PlayProps } from "../_games/screens";
import { useMatch, type Update } from "../_lib/useMatch";
import type { Lobby } from "../_lobby/useLobby";

export function MatchScreen({ initial, lobby }: { initial: Update; lobby: Lobby | null }): ReactNode {
  const session = useMatch(initial);
  const { game, mode } = session.match;
  // The server's mode made this view, so it is the one that the mode's screen expects.
  const Play = screensOf(game).modes[mode].Play as (props: PlayProps) => ReactNode;
  return (
    <main style={accentOf(game)}>
      <h1 className="sr-only">{gameOf(game).title}</h1>
      <Play session={session} lobby={lobby} />
    </main>
  );
}
