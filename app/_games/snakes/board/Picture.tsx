import { useTranslations } from "next-intl";
import type { ReactNode, Ref } from "react";
import { shapeOf, type Board } from "@/games/snakes/board";
import { labelScaleOf } from "./geometry";
import { Print } from "./Print";

export interface PictureProps {
  board: Board;
  heat?: number[];
  /** Adds the strip below the board on which tokens wait. */
  withStart?: boolean;
  /** Drawn on top, in units of one square. */
  children?: ReactNode;
}

const MARGIN = 0.08;

/** A board that is still being made may hold jumps that cannot be drawn. */
export function drawable(board: Board): Board {
  const fits = (jump: number[]): boolean => jump[0] !== jump[1] && jump.every((end) => end >= 1 && end <= board.size);
  return { size: board.size, snakes: board.snakes.filter(fits), ladders: board.ladders.filter(fits) };
}

export function Picture({
  board,
  heat,
  withStart,
  children,
  ref,
}: PictureProps & { ref?: Ref<SVGSVGElement> }): ReactNode {
  const t = useTranslations("snakes.shared.board");
  const shape = shapeOf(board.size);
  const labelScale = labelScaleOf(shape);
  const height = shape.rows + 2 * MARGIN + (withStart ? 0.75 * labelScale : 0);
  const description = [
    t("description", { size: board.size }),
    ...board.ladders.map(([from, to]) => t("ladderDescription", { from, to })),
    ...board.snakes.map(([from, to]) => t("snakeDescription", { from, to })),
  ];
  return (
    <svg
      ref={ref}
      role="img"
      aria-label={description.join(" ")}
      direction="ltr"
      viewBox={`${-MARGIN} ${-MARGIN} ${shape.columns + 2 * MARGIN} ${height}`}
      className="size-full overflow-visible select-none"
    >
      <Print board={drawable(board)} heat={heat} />
      {withStart && (
        <text
          transform={`translate(0.05 ${shape.rows + 0.53 * labelScale}) scale(${labelScale / 100})`}
          fontSize={28}
          fontWeight={700}
          fill="var(--soft)"
        >
          {t("start")}
        </text>
      )}
      {children}
    </svg>
  );
}
