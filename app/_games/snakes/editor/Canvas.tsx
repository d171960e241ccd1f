import { Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { Refusal } from "@/games/contract";
import { kindOf, shapeOf, type Board as Layout, type Jump, type Square } from "@/games/snakes/board";
import { useFormat } from "../../../_text/useFormat";
import { Board, type Tool } from "../board/Board";
import { Ring } from "../board/Marks";
import { dropped, endAt, withJump, without, type PickedEnd } from "./edits";

interface Props {
  board: Layout;
  /** By square, how often it is reached in a game. Set while the heat map is on. */
  arrivals?: number[];
  fault: Pick<Refusal, "phrase" | "cells"> | null;
  zoomed: boolean;
  onChange: (board: Layout) => void;
}

/** A drag, two taps and two presses of Enter all do the same: pick one square, and drop on another. */
export function Canvas({ board, arrivals, fault, zoomed, onChange }: Props): ReactNode {
  const t = useTranslations("snakes.editor.canvas");
  const format = useFormat();
  /** `pressed`: the press that picked it has not ended. */
  const [pick, setPick] = useState<{ end: PickedEnd; board: Layout; pressed: boolean } | null>(null);
  const [status, setStatus] = useState<{ text: string; board: Layout } | null>(null);
  // A change made elsewhere, such as an undo, cancels the pick.
  const end = pick?.board === board ? pick.end : null;

  const describe = (event: "added" | "moved" | "removed" | "picked", jump: Jump): string =>
    t(`${kindOf(jump)}.${event}`, { from: jump[0], to: jump[1] });

  function change(changed: Layout, text: string): void {
    setStatus({ text, board: changed });
    onChange(changed);
  }

  function remove(jump: Jump | null): void {
    setPick(null);
    if (jump) change(without(board, jump), describe("removed", jump));
  }

  function drop(square: Square): void {
    setPick(null);
    const jump = end && dropped(end, square);
    if (jump) change(withJump(without(board, end.jump), jump), describe(end.jump ? "moved" : "added", jump));
  }

  const pickEnd = (square: Square, pressed: boolean): void => setPick({ end: endAt(board, square), board, pressed });

  const tool: Tool = {
    press: (square) => (square === null ? setPick(null) : end ? undefined : pickEnd(square, true)),
    release(square) {
      if (!end) return;
      if (square === null) remove(end.jump);
      else if (pick?.pressed && square === end.square) pickEnd(square, false);
      else drop(square);
    },
    cancel: () => pick?.pressed && setPick(null),
    key(key, square) {
      if (key === "Escape") setPick(null);
      else if (key === "Delete" || key === "Backspace") remove((end ?? endAt(board, square)).jump);
      else if (key !== "Enter" && key !== " ") return false;
      else if (end) drop(square);
      else pickEnd(square, false);
      return true;
    },
    preview: (square) => end && dropped(end, square),
  };

  const shape = shapeOf(board.size);
  const hottest = Math.max(...(arrivals ?? []));
  const prompt = end?.jump ? describe("picked", end.jump) : end && t("pickedSquare", { square: end.square });

  return (
    <div>
      <div className="aspect-square">
        <Board
          board={board}
          tool={tool}
          zoomed={zoomed}
          heat={arrivals?.map((count) => count / hottest)}
          noteOn={arrivals && ((square) => t("visits", { visits: arrivals[square] ?? 0 }))}
        >
          {fault?.cells
            ?.filter((square) => square >= 1 && square <= board.size)
            .map((square, index) => (
              <Ring key={index} square={square} shape={shape} color="var(--danger)" />
            ))}
          {end && <Ring square={end.square} shape={shape} color="var(--seat-0)" />}
        </Board>
      </div>
      <div className="mt-1.5 flex min-h-12 items-center gap-2 text-xs sm:text-sm">
        <p role="status" className="flex-1 text-soft">
          {prompt ??
            (fault ? (
              <b className="text-danger">{format.phrase(fault.phrase)}</b>
            ) : status?.board === board ? (
              status.text
            ) : (
              t("instructions")
            ))}
        </p>
        <button aria-disabled={!end?.jump} className="button px-2.5 text-sm" onClick={() => remove(end?.jump ?? null)}>
          <Trash2 aria-hidden /> {t("remove")}
        </button>
      </div>
    </div>
  );
}
