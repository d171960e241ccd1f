import { useState } from "react";
import { slide, type Cells, type Direction } from "@/games/2048/board";
import type { Slid } from "@/games/2048/game";
import type { RaceEvent } from "@/games/2048/race";
import type { SoloAction, SoloEvent } from "@/games/2048/solo";

export interface Tile {
  from: number;
  cell: number;
  value: number;
  /** `spent` is a half of a merge, sliding in under the tile that it made. */
  kind: "plain" | "new" | "merged" | "spent";
}

/** A board, and how its tiles came there in the last move. */
export interface Tiles {
  /** The move's id, the same when predicted and when confirmed. A new id starts the animation over. */
  step: string;
  cells: Cells;
  tiles: Tile[];
  gained: number;
}

const sumOf = (cells: Cells): number => cells.reduce((sum, value) => sum + value);

export function sameCells(some: Cells, others: Cells): boolean {
  return some.join() === others.join();
}

export function plainTiles(cells: Cells): Tiles {
  const tiles = cells.flatMap((value, cell): Tile[] =>
    value === 0 ? [] : [{ from: cell, cell, value, kind: "plain" }],
  );
  return { step: "", cells, tiles, gained: 0 };
}

function slideTiles(before: Cells, direction: Direction): Tiles {
  const { cells, destinations, gained } = slide(before, direction);
  const slid = plainTiles(before).tiles.map((tile): Tile => {
    const cell = destinations[tile.from];
    return { ...tile, cell, kind: cells[cell] === tile.value ? "plain" : "spent" };
  });
  const mergedAt = new Set(slid.filter(({ kind }) => kind === "spent").map(({ cell }) => cell));
  const merged = [...mergedAt].map((cell): Tile => ({ from: cell, cell, value: cells[cell], kind: "merged" }));
  return { step: `${sumOf(before)}-${direction}`, cells, tiles: [...slid, ...merged], gained };
}

function confirmMove(before: Tiles, { direction, cell, value }: Slid): Tiles {
  const slid = slideTiles(before.cells, direction);
  return {
    ...slid,
    cells: slid.cells.with(cell, value),
    tiles: [...slid.tiles, { from: cell, cell, value, kind: "new" }],
  };
}

/**
 * Follows the server's latest moves to its board. Only new tiles add to a board's sum, so the sums tell how many of
 * the moves are new. After an undo, or with some missing, the board is simply laid out afresh.
 */
export function catchUp(before: Tiles, moves: Slid[], target: Cells): Tiles {
  let first = moves.length;
  for (let missing = sumOf(target) - sumOf(before.cells); missing > 0 && first > 0;) missing -= moves[--first].value;
  const after = moves.slice(first).reduce(confirmMove, before);
  return sameCells(after.cells, target) ? after : plainTiles(target);
}

/** Shows the first unanswered slide that shifts something. Those after it depend on a tile that only the server knows. */
export function predict(confirmed: Tiles, pending: (Direction | "undo")[]): Tiles {
  const first = pending.find((next) => next === "undo" || slide(confirmed.cells, next).moved);
  return first && first !== "undo" ? slideTiles(confirmed.cells, first) : confirmed;
}

/** The tiles to draw: the server's board, and one slide beyond it while an answer is awaited. */
export function useTiles(cells: Cells, events: (SoloEvent | RaceEvent)[], pending: SoloAction[] = []): Tiles {
  const [known, setKnown] = useState(() => plainTiles(cells));
  const moves = events.filter((event) => event.type === "slid");
  const confirmed = sameCells(known.cells, cells) ? known : catchUp(known, moves, cells);
  if (confirmed !== known) setKnown(confirmed);
  return predict(
    confirmed,
    pending.map((action) => (action.type === "slide" ? action.direction : action.type)),
  );
}
