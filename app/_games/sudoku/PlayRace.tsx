import { Lock } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import type { Seat } from "@/games/contract";
import type { PlaceAction } from "@/games/sudoku/actions";
import type { RaceView } from "@/games/sudoku/race/mode";
import type { RaceEvent } from "@/games/sudoku/race/rules";
import { lockMs } from "@/games/sudoku/race/terms";
import { formatTimeLeft, ordinal } from "../../_lib/format";
import { useClock } from "../../_lib/useClock";
import { Table } from "../../_match/Table";
import { logLines } from "../../_match/words";
import { seatColor } from "../../_players/Token";
import type { PlayProps } from "../screens";
import type { Look } from "./board/Board";
import { Controls, CONTROLS_HEIGHT } from "./board/Controls";
import { DeskBoard } from "./board/DeskBoard";
import { checkingLook } from "./board/looks";
import { useDesk } from "./board/useDesk";
import { raceLook } from "./looks";
import { lockWords, narrateRace } from "./words";

type Props = PlayProps<RaceView, PlaceAction, RaceEvent>;
type Racing = { session: Props["session"]; seat: Seat };

/** What was left of a seat's lock-out when the match was last heard of. */
function lockLeft({ session: { view, match }, seat }: Racing): number {
  return match.status === "playing" ? view.racers[seat].lockedUntil - match.clock.now : 0;
}

/** Renders again once, when the lock-out ends. */
function useLocked(session: Props["session"], seat: Seat | null): boolean {
  const left = seat === null ? 0 : lockLeft({ session, seat });
  const until = seat === null ? 0 : session.view.racers[seat].lockedUntil;
  const [served, setServed] = useState(0);
  useEffect(() => {
    const timer = left > 0 ? setTimeout(() => setServed(until), left) : undefined;
    return () => clearTimeout(timer);
  }, [left, until]);
  return left > 0 && served !== until;
}

function LockOut(racing: Racing): ReactNode {
  const left = useClock("down", lockLeft(racing), racing.session.receivedAt);
  return (
    <p
      role="timer"
      className="absolute inset-x-0 top-0 flex h-11 items-center justify-center gap-2 rounded-lg bg-danger font-bold text-on-accent"
    >
      <Lock className="size-4" aria-hidden /> Locked out for {formatTimeLeft(left)}
    </p>
  );
}

function Progress({ session, seat }: Racing): ReactNode {
  const { racers, goal } = session.view;
  const { filled, finished } = racers[seat];
  const locked = useLocked(session, seat);
  return (
    <span className="flex items-center gap-1">
      <span className="h-1.5 w-[28cqw] overflow-hidden rounded-full bg-line @max-[7rem]:hidden" aria-hidden>
        <span
          className="block h-full transition-[width]"
          style={{ width: `${(100 * filled) / goal}%`, background: seatColor(seat) }}
        />
      </span>
      {finished === null ? `${filled}/${goal}` : ordinal(finished)}
      {locked && <Lock role="img" aria-label="locked out" className="size-3 shrink-0 text-danger" />}
    </span>
  );
}

function standing({ view, seat, match }: Props["session"], locked: boolean): string | undefined {
  if (match.status !== "playing") return undefined;
  if (seat === null) return "Spectators see progress, and no digits.";
  const { filled, finished, mistakes } = view.racers[seat];
  if (finished !== null)
    return `${finished === 1 ? "You won!" : `You finished ${ordinal(finished)}.`} The others play on.`;
  if (locked) return "Wrong digit. Notes still work.";
  if (match.unranked && filled === 0) return `Unranked: ${match.unranked}`;
  return view.racers.some((racer) => racer.finished !== null)
    ? undefined
    : `A wrong digit costs ${lockWords(lockMs(view.level, mistakes + 1))}.`;
}

export default function PlayRace({ session, lobby }: Props): ReactNode {
  const { match, view, entries, seat, pending, act } = session;
  const locked = useLocked(session, seat);
  const desk = useDesk(session, {
    cells: view.cells,
    fixed: view.cells,
    erasable: false,
    write: async (cell, digit) =>
      locked || pending.some((sent) => sent.cell === cell) ? null : act({ type: "place", cell, digit }),
  });

  function lookOf(cell: number): Look {
    const sent = pending.find((action) => action.cell === cell);
    return sent ? checkingLook(sent.digit) : raceLook(view, cell);
  }

  return (
    <Table
      session={session}
      lobby={lobby}
      lines={logLines(match, entries, narrateRace)}
      news={desk.objection?.message ?? standing(session, locked)}
      scoreOf={(racer) => <Progress session={session} seat={racer} />}
      board={<DeskBoard desk={desk} caption={match.summary} lookOf={lookOf} />}
      controlsHeight={CONTROLS_HEIGHT}
      controls={
        <div className="relative">
          <Controls desk={desk} waiting={locked} />
          {locked && seat !== null && desk.pen === "digit" && <LockOut session={session} seat={seat} />}
          <p aria-live="polite" className="sr-only">
            {seat !== null && `${view.racers[seat].filled} of ${view.goal} filled`}
          </p>
        </div>
      }
    />
  );
}
