import clsx from "clsx";
import { Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { formatTimeLeft } from "../_lib/format";
import { useClock } from "../_lib/useClock";
import type { Session } from "../_lib/useMatch";

const HURRY_MS = 10_000;

function Countdown({ ms, since }: { ms: number; since: number | null }): ReactNode {
  const left = useClock("down", ms, since);
  return (
    <div
      role="timer"
      aria-label="Time left"
      className={clsx(
        "flex items-center gap-1 rounded-lg px-2 py-1 text-xl font-bold",
        left <= HURRY_MS && "bg-card text-danger",
      )}
    >
      <Hourglass className="size-4" aria-hidden />
      {formatTimeLeft(left)}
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
    <div className={clsx("card flex h-14 items-center gap-2 px-3 roomy:h-22 roomy:px-4", myTurn && "primary")}>
      <div role="status" className="min-w-0 flex-1">
        <p className="truncate font-display text-xl leading-tight font-semibold">{title}</p>
        <p
          className={clsx(
            "line-clamp-1 text-[0.8125rem] leading-tight roomy:mt-0.5 roomy:line-clamp-2 roomy:text-sm roomy:leading-tight",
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
