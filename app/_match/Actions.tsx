import { Flag, Pause } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Seat } from "@/games/contract";
import { isolated } from "../_lib/format";
import { trpc } from "../_lib/trpc";
import type { Session, Snapshot } from "../_lib/useMatch";
import { Confirm } from "../_ui/Confirm";
import { PauseRequest } from "./Pause";
import { sharesDevice } from "./words";

interface Props {
  session: Pick<Session, "match" | "seat" | "refresh">;
  /** More buttons for the same row. */
  children: ReactNode;
}

/** `name` is that of the one who resigns, where several share the device. */
function consequence({ seats, activeSeats }: Snapshot, name: string | null): string {
  const playing = seats.filter(({ state }) => state !== "finished").length;
  const begun = seats.every(({ opened }) => opened) && seats.some(({ bot, lastSeq }) => !bot && lastSeq > 0);
  if (playing > 2) return `The others play on, and all place ahead of ${name ?? "you"}.`;
  if (begun) return name ? `It counts as a loss for ${name}.` : "It counts as a loss.";
  // Whether the last one plays on in a race or on a shared board is up to the mode.
  if (!name && activeSeats.length !== 1) return "It counts as a loss only if the match goes on without you.";
  return "The match has not really begun, so it will not count.";
}

export function Actions({ session, children }: Props): ReactNode {
  const { match, seat, refresh } = session;
  const { id, status, seats } = match;
  const [resigning, setResigning] = useState<Seat | null>(null);
  const pause = trpc.match.pause.useMutation({ onSuccess: refresh });
  const resign = trpc.match.resign.useMutation({ onSuccess: refresh });
  const inPlay = seats.flatMap(({ mine, state }, own) => (mine && state !== "finished" ? [own] : []));
  const playing = inPlay.length > 0;
  const resigner = resigning !== null && sharesDevice(match) ? isolated(seats[resigning].name) : null;
  const asked = playing && status === "playing" && seats.some(({ agreed }) => agreed);

  return (
    <div className="relative">
      <div className="flex gap-1.5" inert={asked}>
        {playing && status === "playing" && (
          <button className="button action" onClick={() => pause.mutate({ id })}>
            <Pause aria-hidden /> Pause
          </button>
        )}
        {playing && (
          <button
            className="button action"
            onClick={() => setResigning(inPlay.find((own) => own === seat) ?? inPlay[0])}
          >
            <Flag aria-hidden /> Resign
          </button>
        )}
        {children}
      </div>
      <PauseRequest session={session} />
      {resigning !== null && inPlay.includes(resigning) && (
        <Confirm
          title={resigner ? `Resign for ${resigner}?` : "Resign this match?"}
          yes="Resign"
          onYes={() => resign.mutate({ id, seat: resigning })}
          onClose={() => setResigning(null)}
        >
          {consequence(match, resigner)}
          {inPlay.length > 1 && (
            <label className="mt-3 grid grid-cols-1 gap-1 font-semibold text-ink">
              Who resigns
              <select className="field" value={resigning} onChange={({ target }) => setResigning(Number(target.value))}>
                {inPlay.map((own) => (
                  <option key={own} value={own}>
                    {seats[own].name}
                  </option>
                ))}
              </select>
            </label>
          )}
        </Confirm>
      )}
    </div>
  );
}
