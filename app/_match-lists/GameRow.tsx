import type { ReactNode } from "react";
import { accentOf, gameOf } from "../_catalog/catalog";

interface Props {
  /** A lobby or a match. */
  of: { game: string; mode: string; summary: string };
  title: string;
  /** Said before its terms. */
  note?: string;
  children: ReactNode;
}

/** A lobby or a match in a list. A phone leaves the game's name to its picture. */
export function GameRow({ of: { game, mode, summary }, title, note, children }: Props): ReactNode {
  const about = gameOf(game);
  return (
    <div className="flex items-center gap-3 p-3" style={accentOf(game)}>
      <about.Art className="size-11 shrink-0" />
      <div className="min-w-0 flex-1">
        <div className="truncate font-semibold">{title}</div>
        <div className="text-sm leading-tight text-soft wrap-anywhere">
          {note && `${note} · `}
          {!title.startsWith(about.title) && <span className="max-sm:sr-only">{about.title} · </span>}
          {Object.keys(about.modes).length > 1 && `${about.modes[mode].title} · `}
          {summary}
        </div>
      </div>
      {children}
    </div>
  );
}
