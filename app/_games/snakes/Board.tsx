import { memo, type ReactNode } from "react";
import { jumpFrom, type Board as Layout } from "@/games/snakes/board";
import { centerOf, shapeOf } from "./geometry";
import { Ladder, Snake } from "./Jumps";

/** The strip below the board where tokens start, in squares. */
const START_HEIGHT = 0.8;

function describe({ size, snakes, ladders }: Layout): string {
  const jumps = [
    ...ladders.map(([foot, top]) => `Ladder from ${foot} up to ${top}.`),
    ...snakes.map(([head, tail]) => `Snake from ${head} down to ${tail}.`),
  ];
  return [`A board of ${size} squares.`, ...jumps].join(" ");
}

const Print = memo(
  function Print({ board }: { board: Layout }): ReactNode {
    const shape = shapeOf(board.size);
    const squares = Array.from({ length: board.size }, (_, index) => ({
      square: index + 1,
      ...centerOf(index + 1, shape),
    }));
    const tone = (square: number): string =>
      square === board.size
        ? "light-dark(#f5d36b, #6b5514)"
        : square % 2 === 0
          ? "light-dark(#e0e8cb, #2f3a2b)"
          : "var(--card)";
    return (
      <>
        {squares.map(({ square, x, y }) => (
          <rect
            key={square}
            x={x - 0.5}
            y={y - 0.5}
            width={1}
            height={1}
            style={{ fill: tone(square) }}
            stroke="var(--line)"
            strokeWidth={0.02}
          />
        ))}
        <rect
          width={shape.columns}
          height={shape.rows}
          rx={0.06}
          fill="none"
          stroke="var(--accent)"
          strokeWidth={0.07}
        />
        {board.ladders.map((jump) => (
          <Ladder key={jump[0]} jump={jump} shape={shape} />
        ))}
        {board.snakes.map((jump, index) => (
          <Snake key={jump[0]} jump={jump} shape={shape} index={index} />
        ))}
        {/* Drawn a hundred times too large and scaled down, because browsers round tiny font sizes. */}
        <g transform="scale(0.01)" fontWeight={700} strokeWidth={8} strokeLinejoin="round" paintOrder="stroke">
          {squares.map(({ square, x, y }) => {
            const to = jumpFrom(board, square)?.[1];
            return (
              <g key={square} transform={`translate(${x * 100} ${y * 100})`} style={{ stroke: tone(square) }}>
                <text x={-43} y={-21} fontSize={28} fill="var(--ink)">
                  {square}
                </text>
                {to !== undefined && (
                  <text
                    x={45}
                    y={43}
                    fontSize={23}
                    textAnchor="end"
                    fill={to > square ? "var(--good)" : "var(--danger)"}
                  >
                    {`${to > square ? "↑" : "↓"}${to}`}
                  </text>
                )}
              </g>
            );
          })}
        </g>
      </>
    );
  },
  // Each update brings an equal board in a new object.
  (before, after) => describe(before.board) === describe(after.board),
);

/** `children` are drawn on top, in units of one square. */
export function Board({ board, children }: { board: Layout; children?: ReactNode }): ReactNode {
  const { columns, rows } = shapeOf(board.size);
  return (
    <svg
      role="img"
      aria-label={describe(board)}
      viewBox={`-0.05 -0.05 ${columns + 0.1} ${rows + 0.1 + (children ? START_HEIGHT : 0)}`}
      className="size-full select-none"
    >
      <Print board={board} />
      {children && (
        <text
          transform={`translate(0.05 ${rows + 0.52}) scale(0.01)`}
          fontSize={28}
          fontWeight={700}
          fill="var(--soft)"
        >
          Start
        </text>
      )}
      {children}
    </svg>
  );
}
