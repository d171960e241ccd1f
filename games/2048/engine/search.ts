/** One look ahead to a fixed depth, as `packed.ts` and `plain.ts` both offer it. */
export interface Limits {
  /** How many new tiles to look past. */
  depth: number;
  /** The probability cut-off: play that is rarer than about one in this many is judged as it stands. */
  rarest: number;
  /** The search gives up once it has met this many boards. */
  mostWork: number;
  foursInTen: number;
  /** The evaluation of a board with no move. */
  lost: number;
}

export interface Searched {
  /** In the order of `DIRECTIONS`, with null for a slide that shifts nothing. Meaningless if `work` passed its limit. */
  evaluations: (number | null)[];
  work: number;
}
