import { useEffect, useState } from "react";
import type { Odds } from "@/games/snakes/analysis/odds";
import { trpc } from "../../../_lib/trpc";
import type { Snapshot } from "../../../_lib/useMatch";

/** More than the rolls that can be waiting to be shown. */
const KEPT = 8;

/** The odds after the rolls that the board has shown, so that they never give away where a token is going. */
export function useOdds({ id, version }: Snapshot, rollsShown: number): Odds | undefined {
  const { client } = trpc.useUtils();
  const [known, setKnown] = useState<(Odds & { version: number })[]>([]);

  useEffect(() => {
    client.match.advise.mutate({ id, request: { type: "odds" } }).then(
      (odds) =>
        setKnown((before) =>
          [...before, { ...(odds as Odds), version }].sort((a, b) => a.version - b.version).slice(-KEPT),
        ),
      // The last odds stay until the next move asks again, and the connection banner tells of the cause.
      () => undefined,
    );
  }, [client, id, version]);

  return known.findLast(({ rolls }) => rolls <= rollsShown);
}
