/** A board is its cells row by row, each holding a tile's value or 0. */
export type Cells = readonly number[];

export const DIRECTIONS = ["up", "down", "left", "right"] as const;

export type Direction = (typeof DIRECTIONS)[number];

export interface Slide {
  cells: number[];
  gained: number;
  moved: boolean;
  /** Where the tile in each cell of the old board ends up. An empty cell names itself. */
  destinations: number[];
}

/** The cells of each line, beginning at the wall that its tiles slide to. */
export function slidingLines(size: number, direction: Direction): number[][] {
  const indexes = [...Array(size).keys()];
  const fromWall = direction === "up" || direction === "left" ? indexes : indexes.toReversed();
  const vertical = direction === "up" || direction === "down";
  return indexes.map((line) => fromWall.map((along) => (vertical ? along * size + line : line * size + along)));
}

export function slide(before: Cells, direction: Direction): Slide {
  const cells = before.map(() => 0);
  const destinations = before.map((_, cell) => cell);
  let gained = 0;
  for (const line of slidingLines(Math.sqrt(before.length), direction)) {
    let placed = 0;
    // The value that may still merge: a tile made by a merge may not.
    let open = 0;
    for (const from of line) {
      const value = before[from];
      if (value === 0) continue;
      const merges = value === open;
      const to = merges ? line[placed - 1] : line[placed++];
      cells[to] += value;
      destinations[from] = to;
      if (merges) gained += cells[to];
      open = merges ? 0 : value;
    }
  }
  return { cells, gained, moved: destinations.some((to, from) => to !== from), destinations };
}

export function isStuck(cells: Cells): boolean {
  return DIRECTIONS.every((direction) => !slide(cells, direction).moved);
}
