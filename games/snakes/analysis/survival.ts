/** The chance that a token has not finished after each number of steps, and what follows from it. */
export interface Survival {
  /** By the number of steps, for as long as it had to be worked out. */
  head: number[];
  /** Past the head, each chance is this share of the one `WINDOW` steps before. 0 where the rest is negligible. */
  decay: number;
}

/** The tail repeats a window and not a step, since on some boards a token can finish only on every other roll. */
export const WINDOW = 32;

/** A race is taken to be over once the chance that nobody has finished is below this. */
const DECIDED = 1e-12;

export function leftAfter({ head, decay }: Survival, steps: number): number {
  if (steps < head.length) return head[steps];
  const windows = Math.ceil((steps + 1 - head.length) / WINDOW);
  return decay === 0 ? 0 : head[steps - windows * WINDOW] * decay ** windows;
}

/** The fewest steps after which no more than this share of the tokens is left. */
export function stepsUntil(survival: Survival, share: number): number {
  let [tooFew, enough] = [0, 1];
  while (leftAfter(survival, enough) > share) [tooFew, enough] = [enough, 2 * enough];
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (leftAfter(survival, middle) > share) tooFew = middle;
    else enough = middle;
  }
  return enough;
}

/** For a race that is open before turn `first`: each racer's chance to win before turn `end`, and that nobody does. */
function raceBetween(racers: Survival[], first: number, end: number): { wins: number[]; open: number } {
  const wins = racers.map(() => 0);
  let open = 1;
  for (let turn = first; turn < end && open > DECIDED; turn++) {
    for (let racer = 0; racer < racers.length; racer++) {
      const stillOpen = (open * leftAfter(racers[racer], turn)) / leftAfter(racers[racer], turn - 1);
      wins[racer] += open - stillOpen;
      open = stillOpen;
    }
  }
  return { wins, open };
}

/** Each racer's chance to finish first, given their survival in turns, in the order in which they move. */
export function raceChances(racers: Survival[]): number[] {
  const tailsBegin = Math.max(...racers.map(({ head }) => head.length));
  const early = raceBetween(racers, 1, tailsBegin);
  if (early.open <= DECIDED) return early.wins;
  // From here every window goes like the first.
  const late = raceBetween(racers, tailsBegin, tailsBegin + WINDOW);
  return early.wins.map((chance, racer) => chance + (early.open * late.wins[racer]) / (1 - late.open));
}
