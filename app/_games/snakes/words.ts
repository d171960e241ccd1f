import type { SnakesEvent } from "@/games/snakes/rules";

export function narrate(event: SnakesEvent, names: string[]): string[] {
  const name = names[event.seat];
  if (event.type === "won") return [`${name} wins!`];
  const { roll, from, landing, jumps, to, timedOut } = event;
  return [
    ...(timedOut ? [`${name} ran out of time`] : []),
    `${name} rolled a ${roll}`,
    ...jumps.map(
      ([start, end]) => `${name} ${end > start ? "climbed a ladder" : "slid down a snake"} from ${start} to ${end}`,
    ),
    landing === from ? `${name} needs an exact roll, and stays on square ${to}` : `${name} is now on square ${to}`,
  ];
}
