import type { ReactNode } from "react";
import { formatDuration } from "../_lib/format";
import { useClock } from "../_lib/useClock";

/** A time that rises from `ms`, read at `since`. It stands still where that is null. */
export function Timer({ ms, since }: { ms: number; since: number | null }): ReactNode {
  return <span>{formatDuration(useClock("up", ms, since))}</span>;
}
