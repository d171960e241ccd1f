import { useEffect, useEffectEvent, useState } from "react";
import type { Seat } from "@/games/contract";
import { trpc, type Outputs } from "./trpc";
import type { Notes } from "./useNotes";
import { usePolling } from "./usePolling";

type Update = Outputs["match"]["poll"];

type Known = Update & { receivedAt: number | null };

export type LiveMatch = Known & { cursors: Partial<Record<Seat, number | null>>; refresh: () => Promise<void> };

const KEPT_ENTRIES = 200;

/** Updates come from the socket and from polls, so they may overlap or overtake each other. */
function merge(known: Known, update: Update, receivedAt: number): Known {
  const { version, revision } = update.match;
  if (version <= known.match.version && revision < known.match.revision) return known;
  const fresh = update.entries.filter((entry) => entry.version > known.match.version);
  const entries = fresh.length === 0 ? known.entries : [...known.entries, ...fresh].slice(-KEPT_ENTRIES);
  return { match: update.match, entries, receivedAt };
}

/** What the server has said of a match, kept current by its subscriptions, or by polls while those are down. */
export function useLiveMatch(initial: Update, onNotes: (notes: Notes) => void): LiveMatch {
  const { client } = trpc.useUtils();
  const [{ id, version: firstVersion, seats }] = useState(initial.match);
  const [known, setKnown] = useState<Known>({ ...initial, receivedAt: null });
  const [cursors, setCursors] = useState<LiveMatch["cursors"]>({});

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
          if (news.type === "notes") return onNotes(news.notes);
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
  const poll = useEffectEvent(() => {
    void refresh();
    if (table && seats.some(({ mine }) => mine)) client.match.notes.query({ id }).then(onNotes, () => undefined);
  });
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
