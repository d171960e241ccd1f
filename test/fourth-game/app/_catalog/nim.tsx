import type { About } from "@/app/_catalog/about";
import { phrase } from "@/messages/phrase";

export const aboutNim: About = {
  id: "nim",
  title: phrase("nim.about.title"),
  blurb: phrase("nim.about.blurb"),
  players: phrase("nim.about.players"),
  scoreLabel: phrase("nim.about.scoreLabel"),
  accent: "light-dark(#5b4a86, #c6b5f2)",
  href: "/games/nim",
  Art: ({ className }) => (
    <svg viewBox="0 0 96 96" className={className} aria-hidden>
      <circle cx="48" cy="48" r="40" fill="var(--accent)" />
    </svg>
  ),
  modes: { nim: { title: phrase("nim.about.modes.oneHeap.title"), blurb: phrase("nim.about.modes.oneHeap.blurb") } },
};
