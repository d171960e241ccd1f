import { useEffect, useState } from "react";
import type { Seat } from "@/games/contract";
import { KEYFRAME_VERSIONS } from "@/games/replay";
import { trpc, type Outputs } from "../_lib/trpc";
import { useFormat } from "../_text/useFormat";

export type Frame = Outputs["match"]["replay"][number];

export interface Stretch {
  seat: Seat;
  frames: Frame[];
}

const KEPT = { gcTime: 5 * 60_000, refetchOnMount: false, refetchOnWindowFocus: false, retry: 3 } as const;

/** While the slider is being dragged, the stretches that it passes over are not fetched. */
const SETTLE_MS = 80;

/** The frame at a version, or while that is on its way the last one shown. The next stretch is fetched ahead. */
export function useFrames(
  { id, version: last }: { id: string; version: number },
  first: Stretch,
  seat: Seat,
  version: number,
): { frame: Frame; seat: Seat; error: string | null } {
  const format = useFormat();
  const { match } = trpc.useUtils();
  const from = version - (version % KEYFRAME_VERSIONS);
  const [settled, setSettled] = useState(from);
  const { data, error } = trpc.match.replay.useQuery(
    { id, seat, version: from },
    { ...KEPT, enabled: settled === from, initialData: from === 0 && seat === first.seat ? first.frames : undefined },
  );
  useEffect(() => {
    const timer = setTimeout(() => {
      setSettled(from);
      if (from + KEYFRAME_VERSIONS <= last)
        void match.replay.prefetch({ id, seat, version: from + KEYFRAME_VERSIONS }, KEPT);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [match, id, seat, from, last]);

  const [shown, setShown] = useState({ frame: first.frames[0], seat });
  const frame = data?.at(version - from);
  if (frame && frame !== shown.frame) setShown({ frame, seat });
  return { ...(frame ? { frame, seat } : shown), error: error && format.error(error) };
}
