import type { ReactNode } from "react";
import { phrase } from "@/messages/phrase";
import type { About } from "./about";

function Art({ className }: { className: string }): ReactNode {
  return (
    <svg viewBox="0 0 96 96" className={className} aria-hidden fill="none" strokeLinecap="round">
      <rect width="96" height="96" rx="14" fill="#25674a" />
      <path
        d="M14 76L58 12M30 86L74 22M21 66l16 10M30 53l16 10M39 40l16 10M48 27l16 10"
        stroke="#f2c98a"
        strokeWidth="4"
      />
      <path d="M24 24c26-4 10 22 26 28s28 2 28 28" stroke="#25674a" strokeWidth="14" />
      <path d="M24 24c26-4 10 22 26 28s28 2 28 28" stroke="#fffcf5" strokeWidth="8" />
      <path d="M14 26l-6 1" stroke="#ff9486" strokeWidth="2.5" />
      <ellipse cx="23" cy="24.5" rx="10" ry="7.5" fill="#fffcf5" />
      <circle cx="20" cy="22.5" r="1.8" fill="#2b2219" />
    </svg>
  );
}

export const aboutSnakes: About = {
  id: "snakes",
  title: phrase("snakes.about.title"),
  blurb: phrase("snakes.about.blurb"),
  players: phrase("snakes.about.players"),
  scoreLabel: phrase("snakes.about.scoreLabel"),
  accent: "light-dark(#25674a, #8ad2a8)",
  href: "/games/snakes",
  Art,
  modes: {
    snakes: { title: phrase("snakes.about.modes.standard.title"), blurb: phrase("snakes.about.modes.standard.blurb") },
  },
  pages: { editor: phrase("snakes.about.pages.editor") },
  figures: ({ sum: { ladders = 0, snakes = 0 } }) => [
    { label: phrase("snakes.about.figures.ladders"), value: phrase("common.number", { value: ladders }) },
    { label: phrase("snakes.about.figures.snakes"), value: phrase("common.number", { value: snakes }) },
  ],
};
