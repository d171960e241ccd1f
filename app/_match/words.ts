import { isolated, listed, shortened } from "../_lib/format";
import type { Entry, Snapshot } from "../_lib/useMatch";

/** Sentences about a match that are the same in every game. */

export interface Line {
  key: string;
  text: string;
}

/** A mode's sentences for one of its events. */
export type Narrate<Event> = (event: Event, names: string[]) => string[];

export const CLOSURES = {
  aborted: "Not everyone opened the match, so it does not count.",
  expired: "It was paused for 30 days, so it closed unrated.",
  discarded: "It was reset or replaced, and does not count.",
};

function noticeText(notice: Entry["notices"][number], names: string[]): string {
  switch (notice.type) {
    case "resigned":
      return `${names[notice.seat]} resigned`;
    case "pause-asked":
      return `${names[notice.seat]} wants to pause`;
    case "resume-asked":
      return `${names[notice.seat]} wants to resume`;
    case "declined":
      return `${names[notice.seat]} said not now`;
    case "paused":
      return "The match is saved and paused";
    case "resumed":
      return "The match goes on";
    case "closed":
      return CLOSURES[notice.reason];
  }
}

export function logLines<Event>(match: Snapshot, entries: Entry<Event>[], narrate: Narrate<Event>): Line[] {
  const names = match.seats.map(({ name }) => isolated(name));
  return entries.flatMap(({ version, events, notices }) =>
    [...notices.map((notice) => noticeText(notice, names)), ...events.flatMap((event) => narrate(event, names))].map(
      (text, index) => ({ key: `${version}.${index}`, text }),
    ),
  );
}

/** Whose turn it is, or why it is nobody's. */
export function headline({ status, seats, activeSeats }: Snapshot): string {
  if (status !== "playing") return status === "paused" ? "Paused" : "Game over";
  const active = activeSeats.map((seat) => seats[seat]);
  if (active.some(({ mine }) => mine)) return "Your turn";
  const names = listed(active.map(({ name }) => shortened(name)));
  return active.every(({ opened }) => opened) ? `${names}’s turn` : `Waiting for ${names}`;
}

export function verdict({ outcome, seats }: Snapshot): string {
  if (outcome?.reason !== "played") return outcome?.reason === "aborted" ? "Match aborted" : "Match closed";
  const winners = seats.filter((_, seat) => outcome.results[seat].won);
  return winners.some(({ mine }) => mine) ? "You win!" : `${listed(winners.map(({ name }) => name))} wins!`;
}
