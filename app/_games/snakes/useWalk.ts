import { useEffect, useState } from "react";
import type { Seat } from "@/games/contract";
import type { Square } from "@/games/snakes/board";
import type { SnakesView } from "@/games/snakes/mode";
import type { Rolled, SnakesEvent } from "@/games/snakes/rules";
import { useReducedMotion } from "../../_lib/browser";
import type { Entry } from "../../_lib/useMatch";
import { centerOf, lineOf, shapeOf, spineOf, type Point, type Shape } from "./geometry";

/** The token reaches `point` in `ms`. */
interface Frame {
  point: Point;
  ms: number;
}

export interface Walk {
  /** Each seat's square, before the rolls still to be shown. */
  squares: Square[];
  moving: (Frame & { seat: Seat }) | null;
  /** The roll being shown, or else the last one. */
  roll: (Rolled & { version: number }) | undefined;
}

const DIE_MS = 400;
const STEP_MS = 150;
const REST_MS = 220;

/** With more rolls than this waiting, the board skips to the latest. */
const MOST_WAITING = 3;

function framesOf({ from, landing, jumps, to }: Rolled, shape: Shape): Frame[] {
  const stand = (square: Square, ms: number): Frame => ({ point: centerOf(square, shape), ms });
  const steps = Array.from({ length: landing - from }, (_, step) => stand(from + step + 1, STEP_MS));
  const rides = jumps.flatMap((jump) => {
    const { length } = lineOf(jump, shape);
    const climbs = jump[1] > jump[0];
    const ride = climbs
      ? [stand(jump[1], 300 + 70 * length)]
      : spineOf(jump, shape, Math.ceil(length * 3) + 6).map((point) => ({ point, ms: 40 }));
    return [stand(jump[0], REST_MS), ...ride];
  });
  return [stand(from, DIE_MS), ...steps, ...rides, stand(to, REST_MS)];
}

/** Shows the rolls that arrive one after another. It never holds up play: it hurries when it falls behind. */
export function useWalk(view: SnakesView, entries: Entry<SnakesEvent>[]): Walk {
  const still = useReducedMotion();
  const rolls = entries.flatMap(({ version, events }) =>
    events.flatMap((event) => (event.type === "rolled" ? [{ ...event, version }] : [])),
  );
  const [shown, setShown] = useState({ version: rolls.at(-1)?.version ?? 0, frame: 0 });
  const unshown = still ? [] : rolls.filter(({ version }) => version > shown.version);
  if (unshown.length > MOST_WAITING) setShown({ version: unshown[unshown.length - 2].version, frame: 0 });

  const current = unshown.at(0);
  const frames = current ? framesOf(current, shapeOf(view.board.size)) : [];
  const frame = frames.at(shown.frame);
  const ms = frame && frame.ms / unshown.length;
  const finished = shown.frame === frames.length - 1 ? current?.version : undefined;

  useEffect(() => {
    if (ms === undefined) return;
    const timer = setTimeout(
      () => setShown(finished === undefined ? { ...shown, frame: shown.frame + 1 } : { version: finished, frame: 0 }),
      ms,
    );
    return () => clearTimeout(timer);
  }, [shown, ms, finished]);

  return {
    squares: view.positions.map((square, seat) => unshown.find((roll) => roll.seat === seat)?.from ?? square),
    moving: current && frame && ms !== undefined ? { seat: current.seat, point: frame.point, ms } : null,
    roll: current ?? rolls.at(-1),
  };
}
