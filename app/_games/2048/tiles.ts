import { slide, type Cells, type Direction } from "@/games/2048/board";
import type { Slid } from "@/games/2048/game";

/** A tile on the screen. It keeps its id as it slides, which is what lets the browser animate it. */
export interface Tile {
  id: string;
  cell: number;
  value: number;
  /** `spent` is a half of a merge, sliding in under the tile that it made. */
  kind: "plain" | "new" | "merged" | "spent";
}

export interface Tiles {
  /** The number of moves made. Ids are drawn from it, so a foreseen slide and its confirmation give the same ones. */
  moves: number;
  cells: Cells;
  tiles: Tile[];
}

export function plainTiles(cells: Cells, moves: number): Tiles {
  const tiles = cells.flatMap((value, cell): Tile[] =>
    value === 0 ? [] : [{ id: `plain-${moves}-${cell}`, cell, value, kind: "plain" }],
  );
  return { moves, cells, tiles };
}

/** The same object back if nothing shifts. */
function slideTiles(before: Tiles, direction: Direction): Tiles {
  const { cells, destinations, moved } = slide(before.cells, direction);
  if (!moved) return before;
  const moves = before.moves + 1;
  const slid = before.tiles
    .filter(({ kind }) => kind !== "spent")
    .map((tile): Tile => {
      const cell = destinations[tile.cell];
      return { ...tile, cell, kind: cells[cell] === tile.value ? "plain" : "spent" };
    });
  const mergedAt = new Set(slid.filter(({ kind }) => kind === "spent").map(({ cell }) => cell));
  const merged = [...mergedAt].map((cell): Tile => ({
    id: `merged-${moves}-${cell}`,
    cell,
    value: cells[cell],
    kind: "merged",
  }));
  return { moves, cells, tiles: [...slid, ...merged] };
}

function confirmMove(before: Tiles, { direction, cell, value }: Slid): Tiles {
  const { moves, cells, tiles } = slideTiles(before, direction);
  return { moves, cells: cells.with(cell, value), tiles: [...tiles, { id: `new-${moves}`, cell, value, kind: "new" }] };
}

/** Follows the server's moves to its board. Where some are missing, the board is simply laid out afresh. */
export function catchUp(before: Tiles, events: Slid[], target: Pick<Tiles, "cells" | "moves">): Tiles {
  const behind = target.moves - before.moves;
  const after = behind > 0 ? events.slice(-behind).reduce(confirmMove, before) : before;
  const arrived = after.moves === target.moves && after.cells.every((value, cell) => value === target.cells[cell]);
  return arrived ? after : plainTiles(target.cells, target.moves);
}

/** Shows the first unanswered slide that shifts something. Those after it depend on a tile that only the server knows. */
export function foresee(confirmed: Tiles, pending: Direction[]): Tiles {
  const first = pending.find((direction) => slide(confirmed.cells, direction).moved);
  return first ? slideTiles(confirmed, first) : confirmed;
}
