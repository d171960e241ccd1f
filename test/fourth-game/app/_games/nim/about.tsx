import type { About } from "@/app/_catalog/catalog";

export const aboutNim: About = {
  id: "nim",
  title: "Nim",
  blurb: "Take one to three stones. The last one wins.",
  players: "2 players",
  scoreLabel: "Stones",
  accent: "light-dark(#5b4a86, #c6b5f2)",
  href: "/games/nim",
  Art: ({ className }) => (
    <svg viewBox="0 0 96 96" className={className} aria-hidden>
      <circle cx="48" cy="48" r="40" fill="var(--accent)" />
    </svg>
  ),
  modes: { nim: { title: "One heap", blurb: "Rated." } },
};
