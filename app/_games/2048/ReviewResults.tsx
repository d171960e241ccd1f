import { useTranslations } from "next-intl";
import clsx from "clsx";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Rules } from "@/games/2048/levels";
import type { Examined, Review } from "@/games/2048/review";
import { useStartSolo } from "../../_lib/start";
import { b } from "../../_text/tags";
import { useFormat } from "../../_text/useFormat";
import { Chart } from "../../_ui/Chart";
import { Diagram } from "./Board";

function Judgement({ position: { played, best, quality, cost } }: { position: Examined }): ReactNode {
  const t = useTranslations("2048.review");
  const format = useFormat();
  if (played === best) return format.sentences([t("position.agreed", { played }), t("position.quality", { quality })]);
  const loss = cost > 0 ? t("position.qualityLost", { quality, possible: quality + cost }) : t("position.nothingLost");
  return format.sentences([t(`position.disagreed.${played}`, { best }), loss]);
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
  const t = useTranslations("2048.review");
  return (
    <section aria-label={t("mistakes.title")} className="grid grid-cols-1 gap-2">
      <h2 className="text-xl">{t("mistakes.title")}</h2>
      {mistakes.length === 0 && <p className="text-soft">{t("mistakes.none")}</p>}
      {mistakes.map(({ move, played, best, cost }) => (
        <button
          key={move}
          aria-pressed={move === shown}
          className={clsx("button justify-start gap-3 px-3 text-sm", move === shown && "primary")}
          onClick={() => onPick(move)}
        >
          {t("move", { move })}
          <span className="flex-1 text-start leading-tight font-normal whitespace-normal">
            {t.rich(`mistakes.better.${played}`, { best, b })}
          </span>
          {t("mistakes.cost", { cost })}
        </button>
      ))}
    </section>
  );
}

export function ReviewResults({ review: { positions, mistakes }, rules }: { review: Review; rules: Rules }): ReactNode {
  const t = useTranslations("2048.review");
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
      <section aria-label={t("chart.section")} className="md:col-start-2">
        <Chart
          label={t("chart.label")}
          data={positions.map(({ move, score, quality }) => ({ move, score, quality }))}
          x="move"
          series={[
            { key: "score", name: t("chart.score"), color: "var(--seat-0)", axis: "right" },
            { key: "quality", name: t("chart.quality"), color: "var(--accent)", area: true },
          ]}
          domain={[0, 100]}
          marks={[move]}
          onPick={(picked) => show(indexOf(picked))}
        />
        <p className="mt-2 text-sm text-soft">
          {t("chart.agreement", { moves: positions.length, agreed: agreed / positions.length })} {t("chart.scale")}
        </p>
      </section>
      <section
        aria-label={t("position.section")}
        className="mx-auto grid w-full max-w-88 grid-cols-1 gap-2 md:row-span-2 md:row-start-1"
      >
        <Diagram cells={cells} label={t("position.board", { move })} pointing={position.best} />
        <div dir="ltr" className="flex items-center gap-2">
          <button className="button px-2.5" aria-label={t("position.earlier")} onClick={() => show(index - 1)}>
            <ChevronLeft aria-hidden />
          </button>
          <input
            type="range"
            aria-label={t("position.slider")}
            aria-valuetext={t("move", { move })}
            className="h-10 min-w-0 flex-1 accent-accent"
            max={last}
            value={index}
            onChange={({ target }) => show(target.valueAsNumber)}
          />
          <button className="button px-2.5" aria-label={t("position.later")} onClick={() => show(index + 1)}>
            <ChevronRight aria-hidden />
          </button>
        </div>
        <p role="status" className="min-h-15 text-sm">
          <b className="block">{t("position.heading", { move, score })}</b>
          <Judgement position={position} />
        </p>
        <button
          className="button primary"
          disabled={pending}
          onClick={() => start("2048-solo", { level: rules.level, spawn: rules.spawn, from: { cells, score } })}
        >
          {t("position.retry")}
        </button>
        <p className="text-center text-xs text-soft">{t("position.retryHint")}</p>
      </section>
      <Mistakes mistakes={mistakes} shown={move} onPick={(picked) => show(indexOf(picked))} />
    </div>
  );
}
