import { useEffect, useState } from "react";
import type { Seat } from "@/games/contract";
import { shapeOf, type Shape, type Square } from "@/games/snakes/board";
import type { Rolled, SnakesEvent, SnakesView } from "@/games/snakes/rules";
import { useReducedMotion } from "../../../_lib/browser";
import type { Entry } from "../../../_lib/useMatch";
import { centerOf, lineOf, spineOf, type Point } from "../board/geometry";

/** The token reaches `point` in `ms`. */
interface Frame {
  point: Point;
  /** The square that this stretch of the walk leads to. */
  target: Square;
  ms: number;
}

export interface Walk {
  /** Each seat's square, before the rolls still to be shown. */
  squares: Square[];
  /** Each seat's moves, likewise. */
  moves: number[];
  moving: (Frame & { seat: Seat }) | null;
  /** The roll being shown, or else the last one. */
  roll: (Rolled & { version: number }) | undefined;
}

/** How much longer than normal a walk takes. */
export const SPEEDS = { slow: 1.8, normal: 1, fast: 0.45, instant: 0 };

export type Speed = keyof typeof SPEEDS;

const DIE_MS = 400;
const STEP_MS = 150;
const REST_MS = 220;

/** With more rolls than this waiting, the board skips to the latest. */
const MOST_WAITING = 3;

/** The squares that a token steps on, up to the last and, in a bounce, back. */
function stepsOf({ bounced, from, roll, landing }: Rolled, size: number): Square[] {
  const count = bounced ? roll : landing - from;
  return Array.from({ length: count }, (_, step) => size - Math.abs(size - from - step - 1));
}

function framesOf(rolled: Rolled, size: number, shape: Shape): Frame[] {
  const { from, jumps, to } = rolled;
  const stand = (square: Square, ms: number): Frame => ({ point: centerOf(square, shape), target: square, ms });
  const steps = stepsOf(rolled, size).map((square) => stand(square, STEP_MS));
  const rides = jumps.flatMap((jump) => {
    const { length } = lineOf(jump, shape);
    const climbs = jump[1] > jump[0];
    const ride = climbs
      ? [stand(jump[1], 300 + 70 * length)]
      : spineOf(jump, shape, Math.ceil(length * 3) + 6).map((point) => ({ point, target: jump[1], ms: 40 }));
    return [stand(jump[0], REST_MS), ...ride];
  });
  return [stand(from, DIE_MS), ...steps, ...rides, stand(to, REST_MS)];
}

/** Shows the rolls that arrive one after another. It never blocks input, and speeds up when it falls behind. */
export function useWalk(view: SnakesView, entries: Entry<SnakesEvent>[], speed: Speed): Walk {
  const instant = useReducedMotion() || speed === "instant";
  const rolls = entries.flatMap(({ version, events }) =>
    events.flatMap((event) => (event.type === "rolled" ? [{ ...event, version }] : [])),
  );
  const latest = rolls.at(-1)?.version ?? 0;
  const [shown, setShown] = useState({ version: latest, frame: 0 });
  if (instant && shown.version !== latest) setShown({ version: latest, frame: 0 });
  const unshown = instant ? [] : rolls.filter(({ version }) => version > shown.version);
  if (unshown.length > MOST_WAITING) setShown({ version: unshown[unshown.length - 2].version, frame: 0 });

  const current = unshown.at(0);
  const frames = current ? framesOf(current, view.board.size, shapeOf(view.board.size)) : [];
  const frame = frames.at(shown.frame);
  const ms = frame && (frame.ms * SPEEDS[speed]) / unshown.length;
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
    squares: view.positions.map((square, seat) => {
      const next = unshown.find((roll) => roll.seat === seat || roll.sentBack === seat);
      return next ? (next.seat === seat ? next.from : next.to) : square;
    }),
    moves: view.moves.map((moves, seat) => moves - unshown.filter((roll) => roll.seat === seat).length),
    moving: current && frame && ms !== undefined ? { ...frame, seat: current.seat, ms } : null,
    roll: current ?? rolls.at(-1),
  };
}
