import type { ReactNode } from "react";
import type { Jump, Shape, Square } from "@/games/snakes/board";
import { centerOf, labelScaleOf } from "./geometry";
import { JumpArt } from "./Jumps";

export function Ring({ square, shape, color }: { square: Square; shape: Shape; color: string }): ReactNode {
  const { x, y } = centerOf(square, shape);
  const width = 0.06 * labelScaleOf(shape);
  return (
    <rect
      x={x - 0.48}
      y={y - 0.48}
      width={0.96}
      height={0.96}
      rx={0.1}
      fill="none"
      stroke={color}
      strokeWidth={width}
    />
  );
}

/** Fades the board, and draws these jumps over it with a ring where they end. */
export function Spotlight({ jumps, shape }: { jumps: Jump[]; shape: Shape }): ReactNode {
  return (
    <>
      <rect width={shape.columns} height={shape.rows} fill="var(--paper)" opacity={0.45} />
      {jumps.map((jump, index) => (
        <JumpArt key={index} jump={jump} shape={shape} />
      ))}
      <Ring square={jumps[jumps.length - 1][1]} shape={shape} color="var(--accent)" />
    </>
  );
}

/** A label beside a square, above it unless `below`, and always within the board. */
export function Tip(props: {
  square: Square;
  shape: Shape;
  text: string;
  below: boolean;
  zoomed?: boolean;
}): ReactNode {
  const { square, shape, text } = props;
  const scale = shape.columns / (props.zoomed ? 2000 : 1000);
  const [width, height] = [Math.min(1000, text.length * 21 + 40), 62];
  const { x, y } = centerOf(square, shape);
  const reach = 0.55 + (height * scale) / 2;
  const fits = (side: number): boolean => y + side * (reach + 0.1) > 0.2 && y + side * (reach + 0.1) < shape.rows - 0.2;
  const wanted = props.below ? 1 : -1;
  const across = Math.min(Math.max(x, (width * scale) / 2), shape.columns - (width * scale) / 2);
  return (
    <g transform={`translate(${across} ${y + (fits(wanted) ? wanted : -wanted) * reach}) scale(${scale})`}>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={16} fill="var(--ink)" />
      <text y={13} textAnchor="middle" fontSize={38} fontWeight={600} fill="var(--paper)">
        {text}
      </text>
    </g>
  );
}
