import { useCallback, useEffect, useEffectEvent, useState } from "react";
import type { Refusal, Seat } from "@/games/contract";
import { socketIsOpen } from "./connection";
import { Outbox, type Letter } from "./outbox";
import { refusalOf, trpc, type Outputs } from "./trpc";
import { usePolling } from "./usePolling";

export type Update = Outputs["match"]["poll"];
export type Snapshot = Update["match"];
export type Entry<Event = unknown> = Omit<Update["entries"][number], "events"> & { events: Event[] };

/** A live match, as a mode's screen sees it. */
export interface Session<View = unknown, Action = unknown, Event = unknown> {
  match: Snapshot;
  view: View;
  /** The latest of the log, oldest first. */
  entries: Entry<Event>[];
  /** `performance.now()` when `match` arrived. Null for the one that came with the page. */
  receivedAt: number | null;
  /** The viewer's seat, or null for a spectator. */
  seat: Seat | null;
  myTurn: boolean;
  /** The viewer's actions that `view` does not show yet. */
  pending: Action[];
  cursors: Partial<Record<Seat, number | null>>;
  act: (action: Action) => Promise<Refusal | null>;
  point: (cursor: number | null) => void;
  /** Resolves once every action so far has been answered. */
  drained: () => Promise<void>;
  refresh: () => Promise<void>;
}

type Known = Update & { receivedAt: number | null };

const KEPT_ENTRIES = 200;

/** Updates come from the socket and from polls, so they may overlap or overtake each other. */
function merge(known: Known, update: Update, receivedAt: number): Known {
  if (update.match.revision < known.match.revision) return known;
  const fresh = update.entries.filter(({ version }) => version > known.match.version);
  const entries = fresh.length === 0 ? known.entries : [...known.entries, ...fresh].slice(-KEPT_ENTRIES);
  return { match: update.match, entries, receivedAt };
}

function useKnown(initial: Update): Known & Pick<Session, "cursors" | "refresh"> {
  const { client } = trpc.useUtils();
  const [{ id, version: firstVersion }] = useState(initial.match);
  const [known, setKnown] = useState<Known>({ ...initial, receivedAt: null });
  const [cursors, setCursors] = useState<Session["cursors"]>({});

  function receive(update: Update): void {
    const now = performance.now();
    setKnown((before) => merge(before, update, now));
  }

  async function refresh(): Promise<void> {
    // The connection banner already tells of a poll that fails.
    await client.match.poll.query({ id, after: known.match.version }).then(receive, () => undefined);
  }

  const moves = usePolling(
    trpc.match.watch.useSubscription({ id, lastEventId: firstVersion }, { onData: ({ data }) => receive(data) }),
  );
  const table = usePolling(
    trpc.match.watchTable.useSubscription(
      { id },
      {
        onData(news) {
          if (news.type === "cursor") return setCursors((before) => ({ ...before, [news.seat]: news.cursor }));
          const now = performance.now();
          // A later version is on its way with its entries, which the screen needs in order to animate it.
          setKnown((before) =>
            news.match.version === before.match.version
              ? merge(before, { match: news.match, entries: [] }, now)
              : before,
          );
        },
      },
    ),
  );

  const pollMs = moves || table;
  const poll = useEffectEvent(() => void refresh());
  useEffect(() => {
    const timer = pollMs ? setInterval(() => poll(), pollMs) : undefined;
    // A phone that wakes cannot tell yet whether its socket lived.
    const onWake = (): void => (document.hidden ? undefined : poll());
    document.addEventListener("visibilitychange", onWake);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", onWake);
    };
  }, [pollMs]);

  return { ...known, cursors, refresh };
}

export function useMatch(initial: Update): Session {
  const { client } = trpc.useUtils();
  const known = useKnown(initial);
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

  const mine = match.seats.findIndex((seat) => seat.mine);
  const seat = mine === -1 ? null : mine;
  const point = useCallback(
    (cursor: number | null) => {
      if (seat !== null) client.match.point.mutate({ id, seat, cursor }).catch(() => undefined);
    },
    [client, id, seat],
  );

  return {
    ...known,
    view: match.view,
    seat,
    myTurn: seat !== null && match.activeSeats.includes(seat),
    pending: letters.filter((letter) => letter.seq > match.seats[letter.seat].lastSeq).map(({ action }) => action),
    async act(action) {
      if (seat === null) return { code: "not-your-seat", message: "You are watching this match." };
      const refusal = await outbox.push(seat, action);
      if (refusal?.code === "stale-seq" || (!refusal && !socketIsOpen())) void refresh();
      return refusal;
    },
    point,
    drained: () => outbox.drained(),
  };
}
