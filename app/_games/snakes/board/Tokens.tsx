import type { ReactNode } from "react";
import type { Seat } from "@/games/contract";
import { shapeOf, type Shape, type Square } from "@/games/snakes/board";
import { seatColor, seatShape } from "../../../_players/Token";
import { centerOf, labelScaleOf, type Point } from "./geometry";

interface Props {
  size: number;
  squares: Square[];
  /** The token on its way, which reaches `point` in `ms`. */
  moving?: { seat: Seat; point: Point; ms: number } | null;
  /** The seats that have resigned. */
  gone: Seat[];
}

/** Tokens that share a square stand in a ring, and those at the start in a row, so that each stays visible. */
function placeOf(seat: Seat, { squares, moving }: Props, shape: Shape): Point & { scale: number } {
  const { x, y } = centerOf(squares[seat], shape);
  const labelScale = labelScaleOf(shape);
  // On a large board a token outgrows its square, so that it can still be found.
  const grown = Math.max(1, Math.sqrt(labelScale));
  if (moving?.seat === seat && (moving.point.x !== x || moving.point.y !== y))
    return { ...moving.point, scale: 1.15 * grown };
  if (squares[seat] === 0) return { x: x + seat * 0.72 * labelScale, y, scale: 0.9 * labelScale };
  const sharing = squares.flatMap((square, other) => (square === squares[seat] ? [other] : []));
  if (sharing.length === 1) return { x, y: y + 0.08, scale: grown };
  const angle = (2 * Math.PI * sharing.indexOf(seat)) / sharing.length;
  const radius = (sharing.length > 4 ? 0.31 : 0.26) * grown;
  return {
    x: x + radius * Math.cos(angle),
    y: y + 0.04 + radius * Math.sin(angle),
    scale: (sharing.length > 3 ? 0.55 : 0.75) * grown,
  };
}

export function Tokens(props: Props): ReactNode {
  const { size, squares, moving, gone } = props;
  return squares.map((_, seat) => {
    const { x, y, scale } = placeOf(seat, props, shapeOf(size));
    const style = {
      transform: `translate(${x.toFixed(3)}px, ${y.toFixed(3)}px) scale(${(scale * 0.033).toFixed(4)})`,
      transition: `transform ${moving?.seat === seat ? `${moving.ms}ms linear` : "300ms ease-in-out"}`,
    };
    return (
      <g
        key={seat}
        className="will-change-transform"
        style={style}
        opacity={gone.includes(seat) ? 0.35 : 1}
        strokeLinejoin="round"
      >
        <path d={seatShape(seat)} stroke="var(--ink)" strokeWidth={4.5} />
        <path d={seatShape(seat)} fill={seatColor(seat)} stroke="var(--card)" strokeWidth={2.5} />
      </g>
    );
  });
}
