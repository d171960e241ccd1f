import { useDrag } from "@use-gesture/react";
import type { DOMAttributes } from "react";
import type { Direction } from "@/games/2048/board";

/** By the key's place, so that the keys in the WASD position work on any layout. */
const MOVES: Partial<Record<string, Direction>> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyW: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
};

const SWIPE_PX = 24;

/** R and Q answer to their letter and to their place, since some layouts move them, or give the letter a move. */
export function commandOf({ code, key }: Pick<KeyboardEvent, "code" | "key">): Direction | "reset" | "save" | null {
  const is = (letter: string): boolean => key.toUpperCase() === letter || code === `Key${letter}`;
  return MOVES[code] ?? (is("R") ? "reset" : is("Q") ? "save" : null);
}

/** Handlers for the swiping surface. A swipe acts as soon as its direction is clear, and once. */
export function useSwipe(onSwipe: (direction: Direction) => void): DOMAttributes<EventTarget> {
  return useDrag(
    ({ movement: [x, y], memo: done }): boolean => {
      if (done || Math.hypot(x, y) < SWIPE_PX) return Boolean(done);
      onSwipe(Math.abs(x) > Math.abs(y) ? (x > 0 ? "right" : "left") : y > 0 ? "down" : "up");
      return true;
    },
    { pointer: { keys: false } },
  )();
}
