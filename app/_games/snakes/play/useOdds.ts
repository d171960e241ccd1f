import { useEffect, useState } from "react";
import type { Odds } from "@/games/snakes/analysis/odds";
import type { Session } from "../../../_lib/useMatch";

/** More than the rolls that can be waiting to be shown. */
const KEPT = 8;

/** The odds after the rolls that the board has shown, so that they never give away where a token is going. */
export function useOdds(
  { match: { version }, odds: askOdds }: Session<"snakes">,
  rollsShown: number,
): Odds | undefined {
  const [known, setKnown] = useState<(Odds & { version: number })[]>([]);

  useEffect(() => {
    askOdds().then(
      (odds) =>
        setKnown((before) => [...before, { ...odds, version }].sort((a, b) => a.version - b.version).slice(-KEPT)),
      // The last odds stay until the next move asks again, and the connection banner tells of the cause.
      () => undefined,
    );
  }, [askOdds, version]);

  return known.findLast(({ rolls }) => rolls <= rollsShown);
}
