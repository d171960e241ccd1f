import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { trpc } from "../_lib/trpc";
import { useClock } from "../_lib/useClock";
import type { Session } from "../_lib/useMatch";
import { useFormat } from "../_text/useFormat";
import { shortNames, timeLeft } from "./words";

/** The first seconds of a grace period are not shown, since a reload takes as long. */
const QUIET_ABOVE_MS = 57_000;

/** Tells of a rival's grace period, and once it has run out offers to go on without them. */
export function Absence({ session }: { session: Pick<Session, "match" | "receivedAt" | "refresh"> }): ReactNode {
  const t = useTranslations("match.absence");
  const format = useFormat();
  const { match, receivedAt, refresh } = session;
  const drop = trpc.match.drop.useMutation({ onSuccess: refresh });
  const graces = match.seats.map(({ graceMs }) => graceMs ?? Infinity);
  const seat = graces.indexOf(Math.min(...graces));
  const left = useClock("down", graces[seat], graces[seat] === Infinity ? null : receivedAt);
  if (left > QUIET_ABOVE_MS) return null;
  const name = shortNames(match.seats)[seat];
  const playing = match.seats.filter(({ state }) => state !== "finished");
  return (
    <div className="pointer-events-none fixed inset-x-0 top-1 z-20 flex justify-center px-2">
      <div className="pointer-events-auto flex min-h-10 items-center gap-2 rounded-lg bg-ink px-3 text-sm leading-tight text-paper shadow-lg">
        <span role="status">{t(left > 0 ? "disconnected" : "gone", { name })}</span>
        {left > 0 && <span role="timer">{t("timeToReturn", { time: format.phrase(timeLeft(left)) })}</span>}
        {left <= 0 && playing.some(({ mine }) => mine) && (
          <button
            className="button -me-2 min-h-8 px-2.5 shadow-none"
            onClick={() => drop.mutate({ id: match.id, seat })}
          >
            {t(playing.length > 2 ? "goOn" : "end")}
          </button>
        )}
      </div>
    </div>
  );
}
