import { Flag, Pause } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Confirm } from "../_components/Confirm";
import { trpc } from "../_lib/trpc";
import type { Session, Snapshot } from "../_lib/useMatch";
import { PauseRequest } from "./Pause";
import { sharesDevice } from "./words";

interface Props {
  session: Pick<Session, "match" | "seat" | "refresh">;
  /** More buttons for the same row. */
  children: ReactNode;
}

function consequence({ seats, activeSeats }: Snapshot): string {
  const playing = seats.filter(({ state }) => state !== "finished").length;
  const begun = seats.every(({ opened }) => opened) && seats.some(({ bot, lastSeq }) => !bot && lastSeq > 0);
  if (playing > 2) return "The others play on, and all place ahead of you.";
  if (begun) return "It counts as a loss.";
  // Whether the last one plays on in a race or on a shared board is up to the mode.
  if (activeSeats.length !== 1) return "It counts as a loss only if the match goes on without you.";
  return "The match has not really begun, so it will not count.";
}

export function Actions({ session, children }: Props): ReactNode {
  const { match, seat, refresh } = session;
  const { id, status, seats } = match;
  const [resigning, setResigning] = useState(false);
  const pause = trpc.match.pause.useMutation({ onSuccess: refresh });
  const resign = trpc.match.resign.useMutation({ onSuccess: refresh });
  const playing = seats.some(({ mine, state }) => mine && state !== "finished");
  const resigner = sharesDevice(match) && seat !== null && match.activeSeats.includes(seat) ? seats[seat].name : null;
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
          <button className="button action" onClick={() => setResigning(true)}>
            <Flag aria-hidden /> Resign
          </button>
        )}
        {children}
      </div>
      <PauseRequest session={session} />
      {resigning && playing && (
        <Confirm
          title={resigner ? `Resign for ${resigner}?` : "Resign this match?"}
          yes="Resign"
          onYes={() => resign.mutate({ id })}
          onClose={() => setResigning(false)}
        >
          {consequence(match)}
        </Confirm>
      )}
    </div>
  );
}
