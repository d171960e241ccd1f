import { useTranslations } from "next-intl";
import clsx from "clsx";
import { ZoomIn, ZoomOut } from "lucide-react";
import type { ReactNode } from "react";
import { shapeOf } from "@/games/snakes/board";

/** Too many columns for small print: squares are too small on a phone, and have no room to say where they lead. */
export function isDense(size: number): boolean {
  return shapeOf(size).columns > 12;
}

export function Zoom(props: { zoomed: boolean; onChange: (zoomed: boolean) => void; className: string }): ReactNode {
  const t = useTranslations("snakes.shared.board");
  const { zoomed, onChange, className } = props;
  return (
    <button
      aria-label={t("zoom")}
      title={t("zoom")}
      aria-pressed={zoomed}
      className={clsx("button", className)}
      onClick={() => onChange(!zoomed)}
    >
      {zoomed ? <ZoomOut aria-hidden /> : <ZoomIn aria-hidden />}
    </button>
  );
}
