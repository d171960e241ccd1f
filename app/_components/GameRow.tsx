import type { ReactNode } from "react";
import { accentOf, gameOf } from "../_games/catalog";

/** A lobby or a match in a list. */
export function GameRow({
  game,
  title,
  detail,
  children,
}: {
  game: string;
  title: string;
  detail: string;
  children: ReactNode;
}): ReactNode {
  const { Art } = gameOf(game);
  return (
    <div className="flex items-center gap-3 p-3" style={accentOf(game)}>
      <Art className="size-11 shrink-0" />
      <div className="min-w-0 flex-1">
        <div className="truncate font-semibold">{title}</div>
        <div className="line-clamp-2 text-sm leading-tight text-soft">{detail}</div>
      </div>
      {children}
    </div>
  );
}
