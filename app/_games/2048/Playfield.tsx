import type { ReactNode } from "react";
import type { Direction } from "@/games/2048/board";
import { useGameKeys } from "../../_lib/useGameKeys";
import { Board } from "./Board";
import { directionOf, useSwipe } from "./input";
import type { Tiles } from "./tiles";

interface Props {
  tiles: Tiles;
  /** The last move in words. */
  told: string | undefined;
  /** Null while the board takes no moves. */
  onSlide: ((direction: Direction) => void) | null;
  pointing?: Direction;
}

/** The board that is played on, by keys and by swipes. */
export function Playfield({ tiles, told, onSlide, pointing }: Props): ReactNode {
  const swipe = useSwipe((direction) => onSlide?.(direction));
  useGameKeys((event) => {
    const direction = directionOf(event);
    if (direction) onSlide?.(direction);
    return direction !== undefined && onSlide !== null;
  });
  return (
    <div {...swipe} className="h-full touch-none">
      <Board tiles={tiles} pointing={pointing} />
      <p aria-live="polite" aria-atomic className="sr-only">
        {told}
      </p>
    </div>
  );
}
