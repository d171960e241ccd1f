import type { ReactNode } from "react";
import { formatNumber } from "../_lib/format";
import type { About } from "./catalog";

const TILES = [
  { x: 8, y: 8, text: "2", fill: "#f7ecd7", ink: "#4a3826" },
  { x: 50, y: 8, text: "0", fill: "#f2c98a", ink: "#4a3826" },
  { x: 8, y: 50, text: "4", fill: "#eb9d55", ink: "#3a2412" },
  { x: 50, y: 50, text: "8", fill: "#fffcf5", ink: "#a04a08" },
];

function Art({ className }: { className: string }): ReactNode {
  return (
    <svg viewBox="0 0 96 96" className={className} aria-hidden>
      <rect width="96" height="96" rx="14" fill="#a04a08" />
      {TILES.map(({ x, y, text, fill, ink }) => (
        <g key={text} transform={`translate(${x} ${y})`}>
          <rect width="38" height="38" rx="7" fill={fill} />
          <text x="19" y="28" fontSize="25" fontWeight="800" textAnchor="middle" fill={ink}>
            {text}
          </text>
        </g>
      ))}
    </svg>
  );
}

export const about2048: About = {
  id: "2048",
  title: "2048",
  blurb:
    "Slide and merge the tiles on three sizes of board, alone or in a race. Then see what the engine would have done.",
  players: "1 to 8 players",
  scoreLabel: "Score",
  accent: "light-dark(#9a4506, #f5b16b)",
  href: "/games/2048",
  Art,
  modes: {
    "2048-solo": { title: "Solo", blurb: "Play for the highest score." },
    "2048-race": {
      title: "Race",
      blurb: "The same tiles for everyone. Be first to the target tile, or ahead when time is up.",
    },
  },
  pages: { import: "Import a save", review: "Game review" },
  figures: ({ sum, highest }) =>
    sum.games
      ? [
          { label: "Highest tile", value: String(highest.highestTile) },
          { label: "Mean score", value: formatNumber((sum.score ?? 0) / sum.games) },
          { label: "Moves made", value: formatNumber(sum.moves ?? 0) },
        ]
      : [],
};
