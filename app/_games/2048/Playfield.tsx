import { toast } from "sonner";
import type { ReactNode } from "react";
import type { Direction } from "@/games/2048/board";
import type { Refusal } from "@/games/contract";
import type { Phrase } from "@/messages/phrase";
import { useGameKeys } from "../../_lib/useGameKeys";
import { useFormat } from "../../_text/useFormat";
import { Board } from "./Board";
import { directionOf, useSwipe } from "./input";
import type { Tiles } from "./tiles";

interface Props {
  tiles: Tiles;
  /** The last move, for screen readers. */
  announcement: Phrase[] | undefined;
  /** Null while the board takes no moves. */
  onSlide: ((direction: Direction) => void) | null;
  pointing?: Direction;
}

/** Keys typed past the last possible move, or into a pause, are no mistake. */
const HARMLESS = ["match-over", "seat-out", "match-paused", "match-waiting"];

/** Tells the player why a move was refused. */
export function useRefusalToast(): (refusal: Refusal | null) => void {
  const format = useFormat();
  return (refusal) => {
    if (refusal && !HARMLESS.includes(refusal.code)) toast.error(format.phrase(refusal.phrase), { id: "move" });
  };
}

/** The board that is played on, by keys and by swipes. */
export function Playfield({ tiles, announcement, onSlide, pointing }: Props): ReactNode {
  const format = useFormat();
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
        {announcement && format.sentences(announcement)}
      </p>
    </div>
  );
}
