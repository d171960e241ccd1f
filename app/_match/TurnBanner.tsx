import { useTranslations } from "next-intl";
import clsx from "clsx";
import { Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { useClock } from "../_lib/useClock";
import type { Session } from "../_lib/useMatch";
import { useFormat } from "../_text/useFormat";
import { timeLeft } from "./words";

const HURRY_MS = 10_000;

function Countdown({ ms, since }: { ms: number; since: number | null }): ReactNode {
  const t = useTranslations("match.timeLeft");
  const format = useFormat();
  const left = useClock("down", ms, since);
  return (
    <div
      role="timer"
      aria-label={t("label")}
      className={clsx(
        "col-start-2 row-start-1 flex items-center gap-1 self-start rounded-lg px-2 text-xl leading-tight font-bold roomy:self-center roomy:py-1",
        left <= HURRY_MS && "bg-card text-danger",
      )}
    >
      <Hourglass className="size-4" aria-hidden />
      {format.phrase(timeLeft(left))}
    </div>
  );
}

interface Props {
  session: Pick<Session, "match" | "myTurn" | "receivedAt">;
  title: string;
  /** The last move, or why the player's own was refused. */
  news: string;
}

export function TurnBanner({ session: { match, myTurn, receivedAt }, title, news }: Props): ReactNode {
  const { now, deadline, running } = match.clock;
  return (
    <div
      className={clsx(
        "card grid min-h-14 grid-cols-[minmax(0,1fr)_auto] content-center gap-x-2 px-3 roomy:min-h-22 roomy:px-4",
        myTurn && "primary",
      )}
    >
      {/* On a phone the news runs on under the clock, and two lines of it fit without moving the board. */}
      <div role="status" className="col-span-2 col-start-1 row-start-1 grid grid-cols-subgrid">
        <p className="font-display text-xl leading-tight font-semibold wrap-anywhere">{title}</p>
        <p
          className={clsx(
            "col-start-1 col-end-3 text-[0.8125rem] leading-3.5 wrap-anywhere roomy:col-end-2 roomy:mt-0.5 roomy:text-sm roomy:leading-tight",
            !myTurn && "text-soft",
          )}
        >
          {news}
        </p>
      </div>
      {deadline !== null && <Countdown ms={deadline - now} since={running ? receivedAt : null} />}
    </div>
  );
}
