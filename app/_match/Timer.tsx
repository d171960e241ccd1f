import type { ReactNode } from "react";
import { useClock } from "../_lib/useClock";
import { useFormat } from "../_text/useFormat";

/** A time that rises from `ms`, read at `since`. It stands still where that is null. */
export function Timer({ ms, since }: { ms: number; since: number | null }): ReactNode {
  return <span>{useFormat().duration(useClock("up", ms, since))}</span>;
}
