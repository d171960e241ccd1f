import { useCallback, useEffect, useState } from "react";
import type { Refusal, Seat } from "@/games/contract";
import { socketIsOpen } from "./connection";
import { Outbox, type Letter } from "./outbox";
import { useRepeatGuard } from "./tap";
import { refusalOf, trpc, type Outputs } from "./trpc";
import { useLiveMatch } from "./useLiveMatch";
import { useNotes, type Notes } from "./useNotes";

export type Update = Outputs["match"]["poll"];
export type Snapshot = Update["match"];
export type Entry<Event = unknown> = Omit<Update["entries"][number], "events"> & { events: Event[] };

/** A live match, as a mode's screen sees it. */
export interface Session<View = unknown, Action = unknown, Event = unknown> {
  match: Snapshot;
  view: View;
  /** The latest of the log, oldest first. */
  entries: Entry<Event>[];
  /** Adds to the front of `entries`. Null once they reach back to the start. */
  loadEarlier: (() => Promise<void>) | null;
  /** `performance.now()` when `match` arrived. Null for the one that came with the page. */
  receivedAt: number | null;
  /** All the viewer's seats: several in pass-and-play. */
  seats: Seat[];
  /** Of those, the one that may act, or else the first. Null for a spectator. */
  seat: Seat | null;
  myTurn: boolean;
  /** The viewer's actions that `view` does not show yet. */
  pending: Action[];
  cursors: Partial<Record<Seat, number | null>>;
  notes: Notes;
  note: (patch: Notes) => void;
  /** Makes the match unranked, and resolves to the mode's hint for the board after every action so far. */
  hint: <Hint>(request?: object) => Promise<Hint>;
  /** In pass-and-play the second press of a double tap is dropped. An `automatic` action is no press. */
  act: (action: Action, how?: { automatic: boolean }) => Promise<Refusal | null>;
  /** The last action would be dropped if it came again just now. */
  justPressed: boolean;
  point: (cursor: number | null) => void;
  /** Resolves once every action so far has been answered. */
  drained: () => Promise<void>;
  refresh: () => Promise<void>;
}

export function useMatch(initial: Update): Session {
  const { client } = trpc.useUtils();
  const { notes, note, receive } = useNotes(initial.match.id);
  const known = useLiveMatch(initial, receive);
  const { match, refresh } = known;
  const { id } = match;
  const [letters, setLetters] = useState<Letter<unknown>[]>([]);
  const [outbox] = useState(() => {
    async function send(letter: Letter<unknown>): Promise<Refusal | null> {
      try {
        await client.match.act.mutate({ id, ...letter });
        return null;
      } catch (error) {
        const refusal = refusalOf(error);
        if (!refusal) throw error;
        return refusal;
      }
    }
    return new Outbox(
      { send, onChange: setLetters },
      match.seats.map(({ lastSeq }) => lastSeq),
    );
  });
  useEffect(() => outbox.confirm(match.seats.map(({ lastSeq }) => lastSeq)), [outbox, match.seats]);

  const seats = match.seats.flatMap(({ mine }, index) => (mine ? [index] : []));
  const seat = seats.find((mine) => match.activeSeats.includes(mine)) ?? seats.at(0) ?? null;
  const { once, guarding } = useRepeatGuard();
  const point = useCallback(
    (cursor: number | null) => {
      if (seat !== null) client.match.point.mutate({ id, seat, cursor }).catch(() => undefined);
    },
    [client, id, seat],
  );

  return {
    ...known,
    view: match.view,
    seats,
    seat,
    notes,
    note,
    async hint<Hint>(request = {}) {
      await outbox.drained();
      return (await client.match.advise.mutate({ id, request: { ...request, type: "hint" } })) as Hint;
    },
    myTurn: seat !== null && match.activeSeats.includes(seat),
    pending: letters.filter((letter) => letter.seq > match.seats[letter.seat].lastSeq).map(({ action }) => action),
    justPressed: guarding,
    async act(action, how) {
      if (seat === null) return { code: "not-your-seat", message: "You are watching this match." };
      const push = (): Promise<Refusal | null> => outbox.push(seat, action);
      const refusal = await (seats.length > 1 && !how?.automatic ? once(action, push) : push());
      if (refusal?.code === "stale-seq" || (!refusal && !socketIsOpen())) void refresh();
      return refusal;
    },
    point,
    drained: () => outbox.drained(),
  };
}
