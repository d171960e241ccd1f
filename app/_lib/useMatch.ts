import { useCallback, useEffect, useMemo, useState } from "react";
import type { Refusal, Seat, Types } from "@/games/contract";
import type { ModeId, ModeTypes } from "@/games/mode-types";
import { phrase } from "@/messages/phrase";
import { useFormat } from "../_text/useFormat";
import { socketIsOpen } from "./connection";
import { Outbox, type PendingAction } from "./outbox";
import { useRepeatGuard } from "./tap";
import { refusalOf, trpc, type Outputs } from "./trpc";
import { useLiveMatch } from "./useLiveMatch";
import { useNames } from "./useNames";
import { useNotes, type Notes } from "./useNotes";

export type Update = Outputs["match"]["poll"];
export type Snapshot = Update["match"];
export type Entry<Event = unknown> = Omit<Update["entries"][number], "events"> & { events: Event[] };

/** The actions that each of the modes takes. */
type ActionOfAll<Id extends ModeId> = { [Mode in Id]: (action: ModeTypes[Mode]["action"]) => void }[Id] extends (
  action: infer Action,
) => void
  ? Action
  : never;

/** In pass-and-play the second press of a double tap is dropped. An `automatic` action is no press. */
type Act<Action> = (action: Action, how?: { automatic: boolean }) => Promise<Refusal | null>;

/** A live match, as the screen of a mode, or of several modes, sees it. */
export interface Session<out Id extends ModeId = ModeId> extends Omit<SessionOf<ModeTypes[Id]>, "act"> {
  act: Act<ActionOfAll<Id>>;
}

/** With no argument, the mode's data is `unknown`, as the API gives it. */
export interface SessionOf<T extends Omit<Types, "deal" | "state"> = Types> {
  /** Its seats' names are in the page's language. */
  match: Snapshot;
  view: T["view"];
  /** The latest of the log, oldest first. */
  entries: Entry<T["event"]>[];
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
  pending: T["action"][];
  cursors: Partial<Record<Seat, number | null>>;
  notes: Notes;
  note: (patch: Notes) => void;
  /** Makes the match unranked, and resolves to the mode's hint for the board after every action so far. */
  hint: (request?: Partial<Omit<T["hintRequest"], "type">>) => Promise<T["hint"]>;
  /** Resolves to the mode's odds as the match stands. The function never changes, so an effect may depend on it. */
  odds: () => Promise<T["odds"]>;
  act: Act<T["action"]>;
  /** The last action would be dropped if it came again just now. */
  justPressed: boolean;
  point: (cursor: number | null) => void;
  /** Resolves once every action so far has been answered. */
  drained: () => Promise<void>;
  refresh: () => Promise<void>;
}

export function useMatch(initial: Update): SessionOf {
  const format = useFormat();
  const { client } = trpc.useUtils();
  const { notes, note, receive } = useNotes(initial.match.id);
  const known = useLiveMatch(initial, receive);
  const { refresh } = known;
  const named = useNames(known.match.seats);
  const match = useMemo(() => ({ ...known.match, seats: named }), [known.match, named]);
  const { id } = match;
  const [unconfirmed, setUnconfirmed] = useState<PendingAction<unknown>[]>([]);
  const [outbox] = useState(() => {
    async function send(pending: PendingAction<unknown>): Promise<Refusal | null> {
      try {
        await client.match.act.mutate({ id, ...pending });
        return null;
      } catch (error) {
        const refusal = refusalOf(error);
        if (!refusal) throw error;
        // `format.error` falls back on the server's English where the page has not loaded the message.
        return { ...refusal, phrase: phrase("common.asStored", { text: format.error(error) }) };
      }
    }
    return new Outbox(
      { send, onChange: setUnconfirmed },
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
  const odds = useCallback(() => client.match.advise.mutate({ id, request: { type: "odds" } }), [client, id]);

  return {
    ...known,
    match,
    view: match.view,
    seats,
    seat,
    notes,
    note,
    async hint(request = {}) {
      await outbox.drained();
      return client.match.advise.mutate({ id, request: { ...request, type: "hint" } });
    },
    odds,
    myTurn: seat !== null && match.activeSeats.includes(seat),
    pending: unconfirmed
      .filter((pending) => pending.seq > match.seats[pending.seat].lastSeq)
      .map(({ action }) => action),
    justPressed: guarding,
    async act(action, how) {
      if (seat === null) return { code: "not-your-seat", phrase: phrase("match.watching") };
      const push = (): Promise<Refusal | null> => outbox.push(seat, action);
      const refusal = await (seats.length > 1 && !how?.automatic ? once(action, push) : push());
      if (refusal?.code === "stale-seq" || (!refusal && !socketIsOpen())) void refresh();
      return refusal;
    },
    point,
    drained: () => outbox.drained(),
  };
}
