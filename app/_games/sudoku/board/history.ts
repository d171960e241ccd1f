import type { NoteEdit } from "./notes";

/** One thing that the player did. A digit of 0 is an empty cell. */
export interface Deed {
  digits: { cell: number; from: number; to: number }[];
  notes: NoteEdit[];
}

export interface Past {
  match: string;
  done: Deed[];
  undone: Deed[];
}

export function isEmpty({ digits, notes }: Deed): boolean {
  return digits.length + notes.length === 0;
}

/** Of JSON. Browsers give a site about five million. */
export const KEPT_CHARACTERS = 500_000;

/** Takes histories newest first. One that is too large for the room left does not push out those behind it. */
export function newestThatFit(pasts: Past[]): Past[] {
  let room = KEPT_CHARACTERS;
  return pasts.filter((past) => {
    const size = JSON.stringify(past).length;
    if (size > room) return false;
    room -= size;
    return true;
  });
}
