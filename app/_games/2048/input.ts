import { useDrag } from "@use-gesture/react";
import type { DOMAttributes } from "react";
import type { Direction } from "@/games/2048/board";
import type { SoloAction, SoloView } from "@/games/2048/solo";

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

export type Command = "reset" | "save" | "undo" | "hint";

export const LETTERS: Record<Command, string> = { reset: "R", save: "Q", undo: "U", hint: "H" };

const COMMANDS = Object.keys(LETTERS) as Command[];

export function directionOf({ code }: Pick<KeyboardEvent, "code">): Direction | undefined {
  return MOVES[code];
}

export function slideOf({ practice }: SoloView, direction: Direction): SoloAction {
  return practice ? { type: "slide", direction, keepOpen: true } : { type: "slide", direction };
}

/** A command's key is found by its letter or by its QWERTY position, since on some layouts that letter slides. */
export function commandOf({ code, key }: Pick<KeyboardEvent, "code" | "key">): Command | undefined {
  if (MOVES[code]) return undefined;
  return (
    COMMANDS.find((command) => LETTERS[command] === key.toUpperCase()) ??
    COMMANDS.find((command) => `Key${LETTERS[command]}` === code)
  );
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
