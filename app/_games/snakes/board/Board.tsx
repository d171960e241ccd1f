import { useTranslations } from "next-intl";
import clsx from "clsx";
import { useEffect, useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from "react";
import { jumpsFrom, jumpsOf, kindOf, shapeOf, type Jump, type Square } from "@/games/snakes/board";
import { phrase, type Phrase } from "@/messages/phrase";
import { useFormat } from "../../../_text/useFormat";
import { centerOf, squareAt } from "./geometry";
import { Ring, Spotlight, Tip } from "./Marks";
import { drawable, Picture, type PictureProps } from "./Picture";
import { isDense } from "./Zoom";

/** What the editor adds to a board. A square is null where the pointer is off the board. */
export interface Tool {
  press(square: Square | null): void;
  release(square: Square | null): void;
  /** The press was the start of a scroll. */
  cancel(): void;
  /** Returns true for a key that it has used. */
  key(key: string, square: Square): boolean;
  /** The jump that a release on this square would make. */
  preview(square: Square): Jump | null;
}

interface Props extends PictureProps {
  /** More to say of a square. */
  noteOn?: (square: Square) => string;
  tool?: Tool;
  /** Twice the size, in a frame that scrolls. */
  zoomed?: boolean;
  /** The square to keep in sight while zoomed. */
  followed?: Square;
}

/** How long a tip stays after a touch ends, so that it can be read. */
const LINGER_MS = 2500;

const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function describeSquare(square: Square, jumps: Jump[]): Phrase {
  if (jumps.length === 0) return phrase("snakes.shared.board.tips.square", { square });
  const [[from, to]] = jumps;
  const kind = kindOf(jumps[0]) === "snakes" ? "snake" : "ladder";
  return jumps.length === 1
    ? phrase(`snakes.shared.board.tips.${kind}`, { from, to })
    : phrase(`snakes.shared.board.tips.${kind}Chain`, { from, to, end: jumps[jumps.length - 1][1] });
}

/** A board that shows where a square leads, under the pointer or under a cursor that the arrow keys move. */
export function Board({ noteOn, tool, zoomed, followed, children, ...picture }: Props): ReactNode {
  const t = useTranslations("snakes.shared.board");
  const format = useFormat();
  const { size } = picture.board;
  const shape = shapeOf(size);
  const leads = new Map(jumpsOf(drawable(picture.board)));
  const svg = useRef<SVGSVGElement>(null);
  const [cursor, setCursor] = useState<{ square: Square; byKey: boolean; lifted?: true } | null>(null);
  const square = cursor && Math.min(cursor.square, size);

  useEffect(() => {
    if (!cursor?.lifted) return;
    const timer = setTimeout(() => setCursor(null), LINGER_MS);
    return () => clearTimeout(timer);
  }, [cursor]);

  const frame = useRef<HTMLDivElement>(null);
  const keptInSight = cursor?.byKey ? cursor.square : followed;
  useEffect(() => {
    if (!zoomed || keptInSight === undefined || !frame.current) return;
    const { columns, rows } = shapeOf(size);
    const { x, y } = centerOf(keptInSight, { columns, rows });
    const { clientWidth, clientHeight } = frame.current;
    frame.current.scrollTo(((2 * x) / columns - 0.5) * clientWidth, ((2 * y) / rows - 0.5) * clientHeight);
  }, [zoomed, keptInSight, size]);

  function follow({ clientX, clientY }: PointerEvent): Square | null {
    const pointed = squareAt(
      new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse()),
      size,
    );
    if (pointed !== square || cursor?.lifted) setCursor(pointed === null ? null : { square: pointed, byKey: false });
    return pointed;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const here = square ?? 1;
    const [across, down] = ARROWS[event.key] ?? [0, 0];
    const { x, y } = centerOf(here, shape);
    const next = { Home: 1, End: size }[event.key] ?? squareAt({ x: x + across, y: y + down }, size) ?? here;
    const moves = /^(Arrow|Home|End)/.test(event.key);
    if (moves) setCursor({ square: next, byKey: true });
    if (!moves && !tool?.key(event.key, here)) return;
    event.preventDefault();
    // The page may have its own use for the arrows, as a replay has.
    event.stopPropagation();
  }

  const preview = square === null ? null : tool?.preview(square);
  const jumps = preview ? [preview] : square === null ? [] : jumpsFrom(leads, square);
  const note = square === null || preview ? undefined : noteOn?.(square);
  const place = square === null ? "" : format.phrase(describeSquare(square, jumps));
  const words = note ? t("tips.withNote", { place, note }) : place;
  const hasTip = jumps.length > 0 || note !== undefined || isDense(size);

  return (
    <div
      ref={frame}
      dir="ltr"
      className={clsx("size-full", zoomed && "overflow-auto contain-size motion-safe:scroll-smooth")}
    >
      <div className={clsx("relative", zoomed ? "size-[200%]" : "size-full")}>
        <Picture {...picture} ref={svg}>
          {jumps.length > 0 && <Spotlight jumps={jumps} shape={shape} />}
          {square !== null && <Ring square={square} shape={shape} color="var(--ink)" />}
          {children}
          {square !== null && hasTip && (
            <Tip
              square={square}
              shape={shape}
              text={words}
              zoomed={zoomed}
              below={!preview && jumps.length > 0 && jumps[0][1] > square}
            />
          )}
        </Picture>
        <div
          role="application"
          aria-label={t("cursor")}
          tabIndex={0}
          className={clsx("absolute inset-0 rounded-md", tool && "cursor-crosshair", tool && !zoomed && "touch-none")}
          onKeyDown={onKeyDown}
          onFocus={({ target }) =>
            target.matches(":focus-visible") &&
            setCursor({ square: leads.size > 0 ? Math.min(...leads.keys()) : 1, byKey: true })
          }
          onBlur={() => setCursor(null)}
          onPointerMove={follow}
          onPointerCancel={() => tool?.cancel()}
          onPointerLeave={({ pointerType }) =>
            setCursor((last) => (last && pointerType !== "mouse" ? { ...last, lifted: true } : null))
          }
          onPointerDown={(event) => {
            const pressed = follow(event);
            if (!tool || event.button !== 0 || !event.isPrimary) return;
            event.currentTarget.setPointerCapture(event.pointerId);
            tool.press(pressed);
          }}
          onPointerUp={(event) => event.button === 0 && event.isPrimary && tool?.release(follow(event))}
        />
        <p aria-live="polite" className="sr-only">
          {cursor?.byKey && words}
        </p>
      </div>
    </div>
  );
}
