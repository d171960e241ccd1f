import type { Board } from "@/games/snakes/board";
import type { Rolled, SnakesEvent } from "@/games/snakes/rules";
import { counted, ordinal } from "../../_lib/format";

function diceWords({ dice, roll }: Rolled): string {
  if (dice.length === 1) return `a ${roll}`;
  return dice[0] === dice[1] ? `a double ${dice[0]}` : `${dice[0]} and ${dice[1]}`;
}

/** What follows the player's name, for each thing that a roll did. */
function deeds({ held, bounced, dice, landing, jumps, to, again, sentBack }: Rolled, names: string[]): string[] {
  const ending = {
    entry: "needs a 1 or 6 to enter",
    overshoot: `needs an exact roll, and stays on square ${to}`,
    "third-six": `loses the turn to a third ${dice.length === 2 ? "double" : "six"}`,
    moved: `is now on square ${to}`,
  }[held ?? "moved"];
  const rival = sentBack === undefined ? "" : `, and sends ${names[sentBack]} back to the start`;
  return [
    ...(bounced ? [`bounced back to ${landing}`] : []),
    ...jumps.map(([start, end]) => `${end > start ? "climbed a ladder" : "slid down a snake"} from ${start} to ${end}`),
    `${ending}${rival}${again ? ", and rolls again" : ""}`,
  ];
}

export function narrate(event: SnakesEvent, names: string[]): string[] {
  const name = names[event.seat];
  if (event.type === "won") return [`${name} wins!`];
  if (event.type === "placed") return [`${name} takes ${ordinal(event.place)} place`];
  const all = [...(event.timedOut ? ["ran out of time"] : []), `rolled ${diceWords(event)}`, ...deeds(event, names)];
  return all.map((deed) => `${name} ${deed}`);
}

/** A whole roll in one sentence. */
export function rollSentence(rolled: Rolled, names: string[]): string {
  const done = deeds(rolled, names);
  const told = rolled.jumps.length > 0 && rolled.sentBack === undefined ? done.slice(0, -1) : done;
  return `${names[rolled.seat]} rolled ${diceWords(rolled)} and ${told.join(", then ")}.`;
}

/** Never 0% or 100% for what is still open. */
export function percent(chance: number, decimals = 0): string {
  const least = 10 ** -decimals;
  if (chance > 0 && chance * 100 < least) return `<${least}%`;
  if (chance < 1 && chance * 100 > 100 - least) return `>${100 - least}%`;
  return `${(chance * 100).toFixed(decimals)}%`;
}

export function boardSummary({ size, snakes, ladders }: Board): string {
  return [counted(size, "square"), counted(snakes.length, "snake"), counted(ladders.length, "ladder")].join(", ");
}
