import { cellOf, shapeOf, type Jump, type Shape, type Square } from "@/games/snakes/board";

/** A square is one unit wide. */
export interface Point {
  x: number;
  y: number;
}

/** Square 0 lies below the board. */
export function centerOf(square: Square, shape: Shape): Point {
  if (square === 0) return { x: 1.25 * labelScaleOf(shape), y: shape.rows + 0.42 * labelScaleOf(shape) };
  const { column, row } = cellOf(square, shape);
  return { x: column + 0.5, y: shape.rows - row - 0.5 };
}

export function squareAt({ x, y }: Point, size: number): Square | null {
  const { columns, rows } = shapeOf(size);
  const [column, row] = [Math.floor(x), rows - 1 - Math.floor(y)];
  const square = row * columns + (row % 2 === 0 ? column + 1 : columns - column);
  return column >= 0 && column < columns && row >= 0 && square <= size ? square : null;
}

/** How many squares wide a thing must be to look as large as one square does on a board of 100. */
export function labelScaleOf({ columns }: Shape): number {
  return Math.max(0.6, columns / 10);
}

/** The line between two squares: `at(t, side)` is the point a fraction `t` along it and `side` units across. */
export function lineOf([from, to]: Jump, shape: Shape): { length: number; at: (t: number, side?: number) => Point } {
  const start = centerOf(from, shape);
  const end = centerOf(to, shape);
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const length = Math.sqrt(dx * dx + dy * dy);
  return {
    length,
    at: (t, side = 0) => ({ x: start.x + dx * t - (dy / length) * side, y: start.y + dy * t + (dx / length) * side }),
  };
}

/** Points along a snake's back, from its head to its tail. */
export function spineOf(snake: Jump, shape: Shape, count: number): Point[] {
  const { length, at } = lineOf(snake, shape);
  const bends = Math.max(2, Math.round(length * 0.85));
  const sway = Math.min(0.3, length * 0.13) * (snake[0] % 2 === 0 ? 1 : -1);
  return Array.from({ length: count + 1 }, (_, step) =>
    at(step / count, sway * Math.sin((step / count) * bends * Math.PI)),
  );
}

/** Rounded, so that the server and the browser write the same path. */
export function pathOf(points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).join("L")}`;
}
