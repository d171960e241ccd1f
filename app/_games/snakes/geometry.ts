import type { Jump, Square } from "@/games/snakes/board";

/** A square is one unit wide. */
export interface Point {
  x: number;
  y: number;
}

export interface Shape {
  columns: number;
  rows: number;
}

export function shapeOf(size: number): Shape {
  const columns = Math.ceil(Math.sqrt(size));
  return { columns, rows: Math.ceil(size / columns) };
}

/** Square 1 is at the bottom left, and the path turns at the end of each row. Square 0 lies below the board. */
export function centerOf(square: Square, { columns, rows }: Shape): Point {
  if (square === 0) return { x: 1.2, y: rows + 0.42 };
  const row = Math.floor((square - 1) / columns);
  const along = (square - 1) % columns;
  return { x: (row % 2 === 0 ? along : columns - 1 - along) + 0.5, y: rows - row - 0.5 };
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
