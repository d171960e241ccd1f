import { useEffect, useEffectEvent, useState } from "react";
import { toast } from "sonner";
import type { Direction } from "@/games/2048/board";
import type { Hint, SoloAction, SoloEvent, SoloView } from "@/games/2048/solo";
import { messageOf, refusalOf } from "../../_lib/trpc";
import type { Session } from "../../_lib/useMatch";
import { sameCells } from "./tiles";

/** The fastest stays under the server's 20 hints a second. */
const PACES = [
  { name: "Steady", ms: 200 },
  { name: "Fast", ms: 65 },
  { name: "Slow", ms: 800 },
];

export interface Engine {
  /** Its advice for the board as it stands, if it was asked. */
  advice: Direction | undefined;
  ask: () => void;
  playing: boolean;
  setPlaying: (playing: boolean) => void;
  pace: string;
  nextPace: () => void;
}

/** The server's engine at a practice board. It plays by taking hint after hint, for as long as `ready` holds. */
export function useEngine(session: Session<SoloView, SoloAction, SoloEvent>, ready: boolean): Engine {
  const { view, pending, act } = session;
  const [hint, setHint] = useState<Hint | null>(null);
  const [playing, setPlaying] = useState(view.watch);
  const [pace, setPace] = useState(0);

  function fail(error: unknown): void {
    setPlaying(false);
    toast.error(messageOf(error), { id: "hint" });
  }

  /** Resolves to whether to go on. */
  const playOne = useEffectEvent(async (stopped: AbortSignal): Promise<boolean> => {
    const rested = new Promise((resolve) => setTimeout(resolve, PACES[pace].ms));
    try {
      const { direction } = await session.hint<Hint>();
      if (stopped.aborted) return false;
      await act({ type: "slide", direction });
    } catch (error) {
      // Its own last move may have ended the game before the page has heard so.
      if (!stopped.aborted && refusalOf(error)?.code !== "match-over") fail(error);
      return false;
    }
    await rested;
    return !stopped.aborted;
  });

  useEffect(() => {
    if (!playing || !ready) return;
    const stop = new AbortController();
    void (async () => {
      while (await playOne(stop.signal));
    })();
    return () => stop.abort();
  }, [playing, ready]);

  return {
    advice: hint && pending.length === 0 && sameCells(hint.cells, view.cells) ? hint.direction : undefined,
    ask: () => void session.hint<Hint>().then(setHint, fail),
    playing,
    setPlaying,
    pace: PACES[pace].name,
    nextPace: () => setPace((pace + 1) % PACES.length),
  };
}
