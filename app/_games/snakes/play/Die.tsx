import "./die.css";
import { useTranslations } from "next-intl";
import clsx from "clsx";
import type { ReactNode } from "react";

/** For each face, its pips on a 3×3 grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({
  face,
  color,
  rolling,
}: {
  face: number | undefined;
  color: string;
  rolling: boolean;
}): ReactNode {
  const t = useTranslations("snakes.play.die");
  return (
    // A browser turns an HTML box without the main thread, and an SVG one with it.
    <div
      role="img"
      aria-label={face ? t("face", { face }) : t("unrolled")}
      className={clsx("size-11 shrink-0", rolling && "tumbling")}
    >
      <svg viewBox="0 0 48 48" aria-hidden>
        <rect x="2" y="2" width="44" height="44" rx="10" fill="var(--card)" stroke={color} strokeWidth="3" />
        {PIPS[(face ?? 5) - 1].map((pip) => (
          <circle
            key={pip}
            cx={13.5 + (pip % 3) * 10.5}
            cy={13.5 + Math.floor(pip / 3) * 10.5}
            r="4"
            fill={face ? color : "var(--line)"}
          />
        ))}
      </svg>
    </div>
  );
}
