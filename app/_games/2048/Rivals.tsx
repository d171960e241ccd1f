import { useTranslations } from "next-intl";
import clsx from "clsx";
import type { ReactNode } from "react";
import type { RacerView } from "@/games/2048/race";
import { seatColor } from "../../_players/Token";
import { hidden } from "../../_text/tags";
import { useFormat } from "../../_text/useFormat";
import { Diagram } from "./Board";
import { tileColors } from "./colors";

interface Props {
  racers: RacerView[];
  names: string[];
}

export function Highest({ tile }: { tile: number }): ReactNode {
  const t = useTranslations("2048.play.race");
  return (
    <span className="rounded px-1 font-extrabold" style={tileColors(tile)}>
      {t.rich("highest", { tile, hidden })}
    </span>
  );
}

function ScoreBars({ racers, names }: Props): ReactNode {
  const t = useTranslations("2048.play.race");
  const format = useFormat();
  const lead = Math.max(1, ...racers.map(({ score }) => score));
  return (
    <>
      <ol className="grid flex-1 grid-cols-1 content-center gap-[1.5cqw] text-xs @md:text-lg">
        {racers.map(({ score, highest }, seat) => (
          <li key={seat}>
            <div className="flex items-center gap-2">
              <bdi className="flex-1 truncate font-semibold">{names[seat]}</bdi>
              {format.number(score)} <Highest tile={highest} />
            </div>
            <div className="mt-0.5 h-[2cqw] rounded-full bg-well">
              <div
                className="h-full rounded-full transition-[width]"
                style={{ width: `${(100 * score) / lead}%`, background: seatColor(seat) }}
              />
            </div>
          </li>
        ))}
      </ol>
      <p className="text-center text-xs text-soft @md:text-sm">{t("boardsHidden")}</p>
    </>
  );
}

function Boards({ racers, names }: Props): ReactNode {
  const t = useTranslations("2048.play.race");
  return (
    <ol className={clsx("m-auto grid w-[88%] gap-x-2", racers.length > 4 ? "grid-cols-3" : "grid-cols-2")}>
      {racers.map(({ cells }, seat) => (
        <li key={seat}>
          <bdi className="block truncate text-center text-xs font-semibold @md:text-sm">{names[seat]}</bdi>
          {cells && <Diagram cells={cells} label={t("boardOf", { name: names[seat] })} />}
        </li>
      ))}
    </ol>
  );
}

/** Everyone's progress in place of a board, and once the race is over everyone's board. */
export function Rivals(props: Props): ReactNode {
  const t = useTranslations("2048.play.race");
  const open = props.racers.every(({ cells }) => cells);
  return (
    <section aria-label={t("label")} className={clsx("card flex h-full flex-col", !open && "p-[4cqw]")}>
      {open ? <Boards {...props} /> : <ScoreBars {...props} />}
    </section>
  );
}
