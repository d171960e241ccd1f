import type { ReactNode } from "react";
import { useElapsed } from "../_lib/browser";
import { formatDuration } from "../_lib/format";

/** A time that rises from `ms`, read at `since`. It stands still where that is null. */
export function Timer({ ms, since }: { ms: number; since: number | null }): ReactNode {
  return <span>{formatDuration(ms + useElapsed(since))}</span>;
}
