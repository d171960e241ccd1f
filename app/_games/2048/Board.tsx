import "./board.css";
import type { CSSProperties, ReactNode } from "react";
import type { Tiles } from "./tiles";

const DARK = "#3a2a1a";
const LIGHT = "#fffcf5";

/** For 2, 4, 8 and so on. Tiles are painted pieces, so they keep their colors in the dark. */
const PAINTS = [
  ["#faf2e1", DARK],
  ["#f4e0b5", DARK],
  ["#f3bd79", DARK],
  ["#ee9c58", DARK],
  ["#cd5a2e", LIGHT],
  ["#ad3323", LIGHT],
  ["#f0cb4f", DARK],
  ["#b4c062", DARK],
  ["#4a8552", LIGHT],
  ["#24727c", LIGHT],
  ["#33509a", LIGHT],
  ["#6b3d94", LIGHT],
  ["#8f2a60", LIGHT],
  ["#17120d", "#f0cb4f"],
];

export function Board({ tiles: { cells, tiles } }: { tiles: Tiles }): ReactNode {
  const size = Math.sqrt(cells.length);
  return (
    <div className="tiles" style={{ "--size": size } as CSSProperties}>
      <div role="grid" aria-label="2048 board" aria-readonly className="contents">
        {Array.from({ length: size }, (_, row) => (
          <div key={row} role="row">
            {cells.slice(row * size, (row + 1) * size).map((value, column) => (
              <div key={column} role="gridcell" aria-label={value === 0 ? "empty" : String(value)} />
            ))}
          </div>
        ))}
      </div>
      {tiles.map(({ id, cell, value, kind }) => {
        const [background, color] = PAINTS[Math.min(Math.log2(value), PAINTS.length) - 1];
        const place = { "--row": Math.floor(cell / size), "--column": cell % size, "--digits": String(value).length };
        return (
          <div key={id} aria-hidden className="tile" data-kind={kind} style={place as CSSProperties}>
            <div style={{ background, color }}>{value}</div>
          </div>
        );
      })}
    </div>
  );
}
