/** A game is decided in its last moves, so a review examines these however long it was. */
const ALWAYS_THE_LAST = 200;

/** At most so many of a game's moves, in order: the last ones, and an even spread of the rest from the first. */
export function sampleOf<Move>(moves: Move[], most: number): Move[] {
  if (moves.length <= most) return moves;
  const [early, spread] = [moves.length - ALWAYS_THE_LAST, most - ALWAYS_THE_LAST];
  return [
    ...Array.from({ length: spread }, (_, index) => moves[Math.floor((index * early) / spread)]),
    ...moves.slice(early),
  ];
}
