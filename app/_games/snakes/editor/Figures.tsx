import clsx from "clsx";
import type { ReactNode } from "react";
import type { Result } from "@/games/contract";
import { SEATS } from "@/games/snakes/board";
import { counted, formatNumber, ordinal } from "../../../_lib/format";
import { seatColor, Token } from "../../../_players/Token";
import { Chart } from "../../../_ui/Chart";
import { Choice, countsOf } from "../../../_ui/Choice";
import type { Study } from "../analyst/worker";
import { percent } from "../words";

interface Props {
  result: Result<Study> | undefined;
  stale: boolean;
  players: number;
  onPlayers: (players: number) => void;
}

const SERIES = [
  { key: "chance", name: "On this roll", color: "var(--accent)", area: true },
  { key: "finished", name: "By this roll", color: "var(--seat-1)", axis: "right" as const },
];

function Lengths({ study }: { study?: Study }): ReactNode {
  const about = study?.simulated ? "≈" : "";
  const figures = {
    Expected: study && about + study.expectedRolls.toFixed(study.simulated || study.expectedRolls >= 1000 ? 1 : 2),
    Fewest: study && formatNumber(study.fewestRolls),
    Likeliest: study && about + formatNumber(study.likeliestRolls),
    Median: study && about + formatNumber(study.medianRolls),
  };
  return (
    <dl className="grid grid-cols-[1.35fr_1fr_1fr_1fr] gap-1.5 text-center">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label} className="rounded-lg bg-well/60 py-1.5">
          <dt className="text-xs font-semibold text-soft">{label}</dt>
          <dd className="text-xl font-bold">{figure ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}

function Seats({ study, players }: { study?: Study; players: number }): ReactNode {
  const wins = study?.wins.length === players ? study.wins : undefined;
  return (
    <ol aria-label="Chance to win by seat" className="grid gap-1 text-sm">
      {Array.from({ length: players }, (_, seat) => (
        <li key={seat} className="flex items-center gap-2">
          <Token seat={seat} className="size-3.5" />
          <span className="w-20">{ordinal(seat + 1)} to roll</span>
          <span className="h-2.5 flex-1 rounded-full bg-well">
            <span
              className="block h-full rounded-full"
              style={{ width: `${(wins?.[seat] ?? 0) * 100}%`, background: seatColor(seat) }}
            />
          </span>
          <b className="w-14 text-right">
            {wins ? (study?.simulated ? `≈${percent(wins[seat], 1)}` : percent(wins[seat], 2)) : "–"}
          </b>
        </li>
      ))}
    </ol>
  );
}

export function Figures({ result, stale, players, onPlayers }: Props): ReactNode {
  const study = result?.ok ? result.value : undefined;
  return (
    <section aria-label="Analysis" aria-busy={stale} className="card grid grid-cols-1 gap-3 p-4">
      <div className="flex items-baseline justify-between gap-2">
        <h2 className="text-xl">Rolls to finish</h2>
        {study && (
          <span className="tag">{study.simulated ? `Estimate from ${counted(study.simulated, "game")}` : "Exact"}</span>
        )}
      </div>
      <Lengths study={study} />
      <div className={clsx("relative", !study && "*:first:invisible")}>
        <Chart
          label="The chance that a player finishes on each roll, and by it"
          data={study?.chart ?? []}
          x="rolls"
          series={SERIES}
          formatY={(chance) => `${Number((chance * 100).toPrecision(2))}%`}
          formatRight={(chance) => `${Math.round(chance * 100)}%`}
        />
        {!study && (
          <p className="absolute inset-0 grid place-items-center text-sm text-soft">
            {result ? "The figures return once the board’s fault is mended." : "Working it out…"}
          </p>
        )}
      </div>
      <Choice
        label="Chance to win, with this many players"
        options={countsOf(SEATS)}
        value={players}
        onChange={onPlayers}
      />
      <Seats study={study} players={players} />
    </section>
  );
}
