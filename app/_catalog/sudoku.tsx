import type { ReactNode } from "react";
import { formatNumber } from "../_lib/format";
import type { About } from "./catalog";

function Art({ className }: { className: string }): ReactNode {
  return (
    <svg viewBox="0 0 96 96" className={className} aria-hidden>
      <rect x="2" y="2" width="92" height="92" rx="12" fill="var(--card)" />
      <rect x="33" y="33" width="30" height="30" fill="var(--accent)" />
      <path d="M33 2v92M63 2v92M2 33h92M2 63h92" stroke="var(--accent)" strokeWidth="1.5" />
      <rect x="2" y="2" width="92" height="92" rx="12" fill="none" stroke="var(--accent)" strokeWidth="4" />
      <g fontSize="21" fontWeight="700" textAnchor="middle" fill="var(--ink)">
        <text x="18" y="26">
          5
        </text>
        <text x="78" y="26">
          3
        </text>
        <text x="48" y="55.5" fill="var(--on-accent)">
          7
        </text>
        <text x="18" y="85">
          9
        </text>
        <text x="48" y="85" fill="var(--accent)">
          1
        </text>
      </g>
    </svg>
  );
}

export const aboutSudoku: About = {
  id: "sudoku",
  title: "Sudoku",
  blurb: "Alone, together, in turns or in a race, with honest levels and hints that explain.",
  players: "1 to 8 players",
  scoreLabel: "Score",
  accent: "light-dark(#31508f, #a3bdf5)",
  href: "/games/sudoku",
  Art,
  modes: {
    "sudoku-turns": {
      title: "In turns",
      blurb: "Everyone shares one board, and fills a cell in turn. Rated between accounts.",
    },
    "sudoku-race": {
      title: "Race",
      blurb: "The same puzzle on private boards. The first to finish wins. Rated between accounts.",
    },
    "sudoku-coop": { title: "Co-op", blurb: "One board, one sheet of notes and no turns. Solve it together." },
    "sudoku-solo": { title: "Solo", blurb: "You against the clock." },
  },
  pages: { import: "Bring your own puzzle" },
  figures({ sum: { digits = 0, mistakes = 0, solved = 0, pacedDigits = 0, pacedMs = 0 } }) {
    // Rounded down, so that 100% means no mistake at all.
    const accuracy = digits + mistakes > 0 ? `${Math.floor((1000 * digits) / (digits + mistakes)) / 10}%` : "–";
    return [
      { label: "Puzzles solved", value: formatNumber(solved) },
      { label: "Accuracy", value: accuracy },
      { label: "Pace", value: pacedDigits > 0 ? `${(pacedMs / pacedDigits / 1000).toFixed(1)} s a digit` : "–" },
    ];
  },
};
