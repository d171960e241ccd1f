import Link from "next/link";
import type { ReactNode } from "react";
import { listed } from "../_lib/format";
import { trpc } from "../_lib/trpc";
import type { Session, Snapshot } from "../_lib/useMatch";
import { Overlay } from "./Overlay";
import { isAlone } from "./words";

interface Props {
  session: Pick<Session, "match" | "refresh">;
}

function tally({ seats }: Snapshot): { asking: string; undecided: string; me: Snapshot["seats"][number] | undefined } {
  const playing = seats.filter(({ state, bot }) => state !== "finished" && !bot);
  const names = (agreed: boolean): string =>
    listed(playing.filter((seat) => seat.agreed === agreed).map(({ name }) => name));
  return { asking: names(true), undecided: names(false), me: playing.find(({ mine }) => mine) };
}

/** Shown in place of the match's buttons while a pause is being agreed. Play goes on meanwhile. */
export function PauseRequest({ session: { match, refresh } }: Props): ReactNode {
  const pause = trpc.match.pause.useMutation({ onSuccess: refresh });
  const { asking, undecided, me } = tally(match);
  if (match.status !== "playing" || !asking || !me) return null;
  const answer = (agree: boolean): void => pause.mutate({ id: match.id, agree });
  return (
    <div
      role="alert"
      className="absolute -inset-0.5 flex items-center gap-1.5 rounded-lg bg-ink pr-1 pl-3 text-sm leading-tight text-paper"
    >
      <span className="line-clamp-2 flex-1">
        {me.agreed ? `Waiting for ${undecided} to agree to pause` : `${asking} would like to pause`}
      </span>
      {!me.agreed && (
        <button className="button min-h-8 px-2.5 shadow-none" onClick={() => answer(true)}>
          Agree
        </button>
      )}
      <button className="button min-h-8 px-2.5 shadow-none" onClick={() => answer(false)}>
        {me.agreed ? "Cancel" : "Not now"}
      </button>
    </div>
  );
}

interface PausedProps extends Props {
  /** Said in place of the usual terms of a pause. */
  note?: string;
  onResume?: () => void;
}

export function PausedCard({ session: { match, refresh }, note, onResume }: PausedProps): ReactNode {
  const resume = trpc.match.resume.useMutation({ onSuccess: refresh });
  const { asking, undecided, me } = tally(match);
  const alone = isAlone(match);
  const answer = (agree: boolean): void => resume.mutate({ id: match.id, agree });
  const rule = alone
    ? "It will wait here for as long as you like."
    : "It goes on when everyone agrees. After 30 days it closes unrated.";
  return (
    <Overlay title="Saved and paused">
      <p className="text-soft">
        {!asking
          ? (note ?? rule)
          : me?.agreed
            ? `Waiting for ${undecided} to agree.`
            : `${asking} would like to resume.`}
      </p>
      <div className="flex flex-wrap justify-center gap-2">
        {me && !me.agreed && (
          <button
            autoFocus={alone}
            className="button primary"
            onClick={() => {
              answer(true);
              onResume?.();
            }}
          >
            Resume
          </button>
        )}
        {me && asking && (
          <button className="button" onClick={() => answer(false)}>
            {me.agreed ? "Cancel" : "Not now"}
          </button>
        )}
        <Link href="/" className="button">
          Home
        </Link>
      </div>
    </Overlay>
  );
}
