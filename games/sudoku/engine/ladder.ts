import type { Board } from "./board";
import type { Step, Technique } from "./step";
import { jellyfish, swordfish, xWing } from "./techniques/fish";
import { claiming, directClaiming, directPointing, pointing } from "./techniques/intersections";
import * as sets from "./techniques/sets";
import { fullHouse, hiddenSingleInBox, hiddenSingleInLine, nakedSingle } from "./techniques/singles";
import { turbots } from "./techniques/turbots";
import { uniqueLoops } from "./techniques/uniqueness";
import { xyWing, xyzWing } from "./techniques/wings";

/** Every technique, in the order of the lowest rating it gives. */
export const LADDER: readonly Technique[] = [
  fullHouse,
  hiddenSingleInBox,
  hiddenSingleInLine,
  directPointing,
  directClaiming,
  sets.directHiddenPair,
  nakedSingle,
  sets.directHiddenTriple,
  pointing,
  claiming,
  sets.nakedPair,
  xWing,
  sets.hiddenPair,
  sets.nakedTriple,
  swordfish,
  sets.hiddenTriple,
  turbots,
  xyWing,
  xyzWing,
  uniqueLoops,
  sets.nakedQuad,
  jellyfish,
  sets.hiddenQuad,
];

export function easiestStep(board: Board): Step | null {
  for (const technique of LADDER) {
    for (const step of technique(board)) return step;
  }
  return null;
}
