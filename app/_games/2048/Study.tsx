import clsx from "clsx";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Rules } from "@/games/2048/levels";
import type { Examined, Review } from "@/games/2048/review";
import { counted, formatNumber } from "../../_lib/format";
import { useStartSolo } from "../../_lib/start";
import { Chart } from "../../_ui/Chart";
import { Diagram } from "./Board";

const SERIES = [
  { key: "score", name: "Score", color: "var(--seat-0)", axis: "right" as const },
  { key: "quality", name: "Position quality", color: "var(--accent)", area: true },
];

function judgement({ played, best, quality, cost }: Examined): string {
  if (played === best) return `Slid ${played}, as the engine would. Quality ${quality.toFixed(1)}.`;
  const loss =
    cost > 0 ? `Quality ${quality.toFixed(1)} in place of ${(quality + cost).toFixed(1)}.` : "It cost next to nothing.";
  return `Slid ${played}, where the engine would slide ${best}. ${loss}`;
}

function Mistakes({
  mistakes,
  shown,
  onPick,
}: {
  mistakes: Examined[];
  shown: number;
  onPick: (move: number) => void;
}): ReactNode {
  return (
    <section aria-label="The moves that cost most" className="grid grid-cols-1 gap-2">
      <h2 className="text-xl">The moves that cost most</h2>
      {mistakes.length === 0 && <p className="text-soft">No move cost as much as a point of quality. Well played.</p>}
      {mistakes.map(({ move, played, best, cost }) => (
        <button
          key={move}
          aria-pressed={move === shown}
          className={clsx("button justify-start gap-3 px-3 text-sm", move === shown && "primary")}
          onClick={() => onPick(move)}
        >
          Move {formatNumber(move)}
          <span className="flex-1 text-left leading-tight font-normal whitespace-normal">
            {played}, but <b>{best}</b> was better
          </span>
          −{cost.toFixed(1)}
        </button>
      ))}
    </section>
  );
}

export function Study({ review: { positions, mistakes }, rules }: { review: Review; rules: Rules }): ReactNode {
  const last = positions.length - 1;
  const indexOf = (move: number): number => positions.findLastIndex((position) => position.move <= move);
  const [index, setIndex] = useState(mistakes.length > 0 ? indexOf(mistakes[0].move) : last);
  const { start, pending } = useStartSolo();
  const show = (wanted: number): void => setIndex(Math.min(last, Math.max(0, wanted)));
  const position = positions[index];
  const { move, cells, score } = position;
  const agreed = positions.filter(({ played, best }) => played === best).length;

  return (
    <div className="grid grid-cols-1 items-start gap-x-8 gap-y-5 md:grid-cols-[22rem_minmax(0,1fr)] md:grid-rows-[auto_1fr]">
      <section aria-label="The course of the game" className="md:col-start-2">
        <Chart
          label="Score and position quality by move"
          data={positions.map(({ move, score, quality }) => ({ move, score, quality }))}
          x="move"
          series={SERIES}
          domain={[0, 100]}
          marks={[move]}
          onPick={(picked) => show(indexOf(picked))}
        />
        <p className="mt-2 text-sm text-soft">
          Of {counted(positions.length, "move")} examined, {Math.round((100 * agreed) / positions.length)}% were the
          engine’s choice. Quality runs from 0, a lost game, to 100, the same tiles in perfect order.
        </p>
      </section>
      <section
        aria-label="Position"
        className="mx-auto grid w-full max-w-88 grid-cols-1 gap-2 md:row-span-2 md:row-start-1"
      >
        <Diagram cells={cells} label={`The board before move ${move}`} pointing={position.best} />
        <div className="flex items-center gap-2">
          <button className="button px-2.5" aria-label="Earlier move" onClick={() => show(index - 1)}>
            <ChevronLeft aria-hidden />
          </button>
          <input
            type="range"
            aria-label="Move"
            aria-valuetext={`Move ${move}`}
            className="h-10 min-w-0 flex-1 accent-accent"
            max={last}
            value={index}
            onChange={({ target }) => show(target.valueAsNumber)}
          />
          <button className="button px-2.5" aria-label="Later move" onClick={() => show(index + 1)}>
            <ChevronRight aria-hidden />
          </button>
        </div>
        <p role="status" className="min-h-15 text-sm">
          <b className="block">
            Move {formatNumber(move)}, with a score of {formatNumber(score)}
          </b>
          {judgement(position)}
        </p>
        <button
          className="button primary"
          disabled={pending}
          onClick={() => start("2048-solo", { level: rules.level, spawn: rules.spawn, from: { cells, score } })}
        >
          Try again from here
        </button>
        <p className="text-center text-xs text-soft">As practice: unranked, with undo and hints.</p>
      </section>
      <Mistakes mistakes={mistakes} shown={move} onPick={(picked) => show(indexOf(picked))} />
    </div>
  );
}
