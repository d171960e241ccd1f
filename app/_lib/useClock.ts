import { useEffect, useState } from "react";

/**
 * A time that was `ms` at `since`, a `performance.now()` reading, and stands still where that is null. It renders again
 * at each whole second.
 */
export function useClock(runs: "up" | "down", ms: number, since: number | null): number {
  const [now, setNow] = useState(0);
  const sign = runs === "up" ? 1 : -1;
  const elapsed = since === null ? 0 : Math.max(0, now - since);
  const risen = sign * ms + elapsed;
  const due = since === null ? null : since + elapsed + (1000 * Math.floor(risen / 1000 + 1) - risen);
  useEffect(() => {
    if (due === null) return;
    // A timer may fire a fraction of a millisecond early.
    const timer = setTimeout(() => setNow(Math.max(performance.now(), due + 1)), due - performance.now());
    return () => clearTimeout(timer);
  }, [due]);
  return sign * risen;
}
