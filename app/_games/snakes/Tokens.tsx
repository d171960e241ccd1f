import type { ReactNode } from "react";
import type { Seat } from "@/games/contract";
import { seatColor, seatShape } from "../../_components/Token";
import { centerOf, type Point, type Shape } from "./geometry";
import type { Walk } from "./useWalk";

/** Tokens that share a square stand in a ring, and those at the start in a row, so that each stays visible. */
function placeOf(seat: Seat, { squares, moving }: Walk, shape: Shape): Point & { scale: number } {
  const { x, y } = centerOf(squares[seat], shape);
  if (moving?.seat === seat && (moving.point.x !== x || moving.point.y !== y)) return { ...moving.point, scale: 1.15 };
  if (squares[seat] === 0)
    return { x: x + seat * Math.min(0.7, (shape.columns - 1.2) / squares.length), y, scale: 0.9 };
  const sharing = squares.flatMap((square, other) => (square === squares[seat] ? [other] : []));
  if (sharing.length === 1) return { x, y: y + 0.08, scale: 1 };
  const angle = (2 * Math.PI * sharing.indexOf(seat)) / sharing.length;
  return {
    x: x + 0.26 * Math.cos(angle),
    y: y + 0.04 + 0.26 * Math.sin(angle),
    scale: sharing.length > 3 ? 0.55 : 0.75,
  };
}

export function Tokens({ walk, shape, out }: { walk: Walk; shape: Shape; out: boolean[] }): ReactNode {
  return walk.squares.map((_, seat) => {
    const { x, y, scale } = placeOf(seat, walk, shape);
    const style = {
      transform: `translate(${x.toFixed(3)}px, ${y.toFixed(3)}px) scale(${(scale * 0.033).toFixed(4)})`,
      transition: `transform ${walk.moving?.seat === seat ? walk.moving.ms : 150}ms linear`,
    };
    return (
      <g key={seat} style={style} opacity={out[seat] ? 0.35 : 1} strokeLinejoin="round">
        <path d={seatShape(seat)} stroke="var(--ink)" strokeWidth={4.5} />
        <path d={seatShape(seat)} fill={seatColor(seat)} stroke="var(--card)" strokeWidth={2.5} />
      </g>
    );
  });
}
