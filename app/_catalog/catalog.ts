import type { CSSProperties, ReactNode } from "react";
import { about2048 } from "./2048";
import { aboutSnakes } from "./snakes";
import { aboutSudoku } from "./sudoku";

/** What any page may say of a game. Its screens are apart, so that a page loads only those that it shows. */
export interface About {
  id: string;
  title: string;
  blurb: string;
  players: string;
  /** What a seat's score is called. */
  scoreLabel: string;
  accent: string;
  /** Where "Play" leads. */
  href: string;
  Art: (props: { className: string }) => ReactNode;
  modes: Record<string, { title: string; blurb: string }>;
  /** The titles of the game's own pages, at `/games/<game>/<id>`. */
  pages?: Record<string, string>;
  /** What a profile shows, from the sum and the highest of each figure that the game's placings gave. */
  figures?: (totals: Record<"sum" | "highest", Partial<Record<string, number>>>) => { label: string; value: string }[];
}

export const GAMES: readonly About[] = [aboutSudoku, about2048, aboutSnakes];

export function findGame(id: string | undefined): About | undefined {
  return GAMES.find((game) => game.id === id);
}

export function gameOf(id: string): About {
  const game = findGame(id);
  if (!game) throw new Error(`The game "${id}" is not in the catalog.`);
  return game;
}

export function accentOf(id: string): CSSProperties {
  return { "--accent": gameOf(id).accent } as CSSProperties;
}
