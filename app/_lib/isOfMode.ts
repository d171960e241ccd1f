import type { ModeId, ModeTypes } from "@/games/mode-types";
import type { Snapshot } from "./useMatch";

export interface MatchOf<Id extends ModeId> extends Snapshot {
  mode: Id;
  view: ModeTypes[Id]["view"];
}

/** The API gives a match's view no type, but its mode decides it. */
export function isOfMode<Id extends ModeId>(match: Snapshot, ...ids: Id[]): match is MatchOf<Id> {
  return ids.some((id) => id === match.mode);
}
