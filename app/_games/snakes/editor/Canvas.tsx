import { Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Refusal } from "@/games/contract";
import { kindOf, shapeOf, type Board as Layout, type Jump, type Square } from "@/games/snakes/board";
import { Board, type Tool } from "../board/Board";
import { Ring } from "../board/Marks";
import { dropped, gripAt, withJump, without, type Grip } from "./edits";

interface Props {
  board: Layout;
  /** By square, how often it is reached in a game. Set while the heat map is on. */
  arrivals?: number[];
  fault: Pick<Refusal, "message" | "cells"> | null;
  zoomed: boolean;
  onChange: (board: Layout) => void;
}

const INSTRUCTIONS =
  "Drag up for a ladder, down for a snake. Drag an end to move it. Or pick two squares, by tap or Enter.";

function named(jump: Jump): string {
  return `the ${kindOf(jump) === "snakes" ? "snake" : "ladder"} from ${jump[0]} to ${jump[1]}`;
}

/** A drag, two taps and two presses of Enter all do the same: take hold on one square, and let go on another. */
export function Canvas({ board, arrivals, fault, zoomed, onChange }: Props): ReactNode {
  const [hand, setHand] = useState<{ grip: Grip; board: Layout; fresh: boolean } | null>(null);
  const [news, setNews] = useState<{ text: string; board: Layout } | null>(null);
  // A change made elsewhere, such as an undo, lets go.
  const grip = hand?.board === board ? hand.grip : null;

  function change(changed: Layout, text: string): void {
    setNews({ text, board: changed });
    onChange(changed);
  }

  function remove(jump: Jump | null): void {
    setHand(null);
    if (jump) change(without(board, jump), `Removed ${named(jump)}.`);
  }

  function letGo(square: Square): void {
    setHand(null);
    const jump = grip && dropped(grip, square);
    if (jump) change(withJump(without(board, grip.held), jump), `${grip.held ? "It is now" : "Added"} ${named(jump)}.`);
  }

  const takeHold = (square: Square, fresh: boolean): void => setHand({ grip: gripAt(board, square), board, fresh });

  const tool: Tool = {
    press: (square) => (square === null ? setHand(null) : grip ? undefined : takeHold(square, true)),
    release(square) {
      if (!grip) return;
      if (square === null) remove(grip.held);
      else if (hand?.fresh && square === grip.square) takeHold(square, false);
      else letGo(square);
    },
    cancel: () => hand?.fresh && setHand(null),
    key(key, square) {
      if (key === "Escape") setHand(null);
      else if (key === "Delete" || key === "Backspace") remove((grip ?? gripAt(board, square)).held);
      else if (key !== "Enter" && key !== " ") return false;
      else if (grip) letGo(square);
      else takeHold(square, false);
      return true;
    },
    preview: (square) => grip && dropped(grip, square),
  };

  const shape = shapeOf(board.size);
  const hottest = Math.max(...(arrivals ?? []));
  const holding = grip?.held
    ? `Pick a new square for this end of ${named(grip.held)}, or remove it.`
    : grip && `From square ${grip.square}: pick a higher square for a ladder, or a lower one for a snake.`;

  return (
    <div>
      <div className="aspect-square">
        <Board
          board={board}
          tool={tool}
          zoomed={zoomed}
          heat={arrivals?.map((count) => count / hottest)}
          noteOn={arrivals && ((square) => `${(arrivals[square] ?? 0).toFixed(2)} visits`)}
        >
          {fault?.cells
            ?.filter((square) => square >= 1 && square <= board.size)
            .map((square, index) => (
              <Ring key={index} square={square} shape={shape} color="var(--danger)" />
            ))}
          {grip && <Ring square={grip.square} shape={shape} color="var(--seat-0)" />}
        </Board>
      </div>
      <div className="mt-1.5 flex min-h-12 items-center gap-2 text-xs sm:text-sm">
        <p role="status" className="flex-1 text-soft">
          {holding ??
            (fault ? <b className="text-danger">{fault.message}</b> : news?.board === board ? news.text : INSTRUCTIONS)}
        </p>
        <button
          aria-disabled={!grip?.held}
          className="button px-2.5 text-sm"
          onClick={() => remove(grip?.held ?? null)}
        >
          <Trash2 aria-hidden /> Remove
        </button>
      </div>
    </div>
  );
}
