/** Local timers that wake a match sooner than the next sweep would. Losing one loses nothing. */
export interface Alarms {
  set(matchId: string, inMs: number): void;
  /** Until this is called none is set. The returned function clears them all. */
  start(ring: (matchId: string) => void): () => void;
}

/** For a later time, the sweep is prompt enough. */
const HORIZON_MS = 3000;

export function createAlarms(): Alarms {
  const timers = new Map<string, NodeJS.Timeout>();
  let ring: ((matchId: string) => void) | null = null;
  return {
    set(id, inMs) {
      clearTimeout(timers.get(id));
      timers.delete(id);
      if (!ring || inMs > HORIZON_MS) return;
      // A timer may fire a little early, when nothing would be due.
      timers.set(
        id,
        setTimeout(() => timers.delete(id) && ring?.(id), Math.max(0, inMs) + 2),
      );
    },
    start(given) {
      ring = given;
      return () => {
        ring = null;
        timers.forEach(clearTimeout);
      };
    },
  };
}
