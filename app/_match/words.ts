import { briefly, isolated, listed } from "../_lib/format";
import type { Entry, Snapshot } from "../_lib/useMatch";

/** Sentences about a match that are the same in every game. */

export interface Line {
  key: string;
  text: string;
}

/** A mode's sentences for one of its events. */
export type Narrate<Event> = (event: Event, names: string[]) => string[];

export const CLOSURES = {
  aborted: "It never really began, so it does not count.",
  expired: "It was paused for 30 days, so it closed unrated.",
  discarded: "It was reset or replaced, and does not count.",
};

function noticeText(notice: Entry["notices"][number], names: string[]): string {
  switch (notice.type) {
    case "resigned":
      return `${names[notice.seat]} resigned`;
    case "dropped":
      return `${names[notice.seat]} did not come back`;
    case "hinted":
      return `${names[notice.seat]} took a hint, so the match is unranked`;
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
  const names = namesOf(match.seats).map(isolated);
  return entries.flatMap(({ version, events, notices }) =>
    [...notices.map((notice) => noticeText(notice, names)), ...events.flatMap((event) => narrate(event, names))].map(
      (text, index) => ({ key: `${version}.${index}`, text }),
    ),
  );
}

/** Who ended a match by leaving it, which its scores do not tell. */
export function walkout({ seats }: Snapshot, entries: Entry[]): string | undefined {
  const notice = entries.at(-1)?.notices.find(({ type }) => type === "resigned" || type === "dropped");
  return notice && `${noticeText(notice, namesOf(seats).map(isolated))}.`;
}

export function namesOf(seats: Snapshot["seats"]): string[] {
  return seats.map(({ name }) => name);
}

export function isMyTurnAlone({ seats, activeSeats }: Snapshot): boolean {
  const rivals = seats.filter(({ state }) => state !== "finished").length - 1;
  return activeSeats.length === 1 && seats[activeSeats[0]].mine && rivals > 0;
}

/** No other device takes part. */
export function isAlone({ seats }: Snapshot): boolean {
  return seats.every(({ mine, bot }) => mine || bot);
}

export function sharesDevice({ seats }: Snapshot): boolean {
  return seats.filter(({ mine }) => mine).length > 1;
}

/** Whose turn it is, or why it is nobody's. */
export function headline(match: Snapshot): string {
  const { status, seats, activeSeats } = match;
  if (status !== "playing") return status === "paused" ? "Paused" : match.drawn ? "Drawn" : "Game over";
  const shortNames = (some: Snapshot["seats"]): string => briefly(listed(namesOf(some)), namesOf(seats));
  const active = activeSeats.map((seat) => seats[seat]);
  if (active.length === 0) return `Waiting for ${shortNames(seats.filter(({ opened }) => !opened))}`;
  const playing = active.some(({ mine }) => mine);
  // In a race or on a shared board, nobody waits for a turn.
  if (seats.filter(({ state }) => state !== "finished").length === active.length) return playing ? "Play!" : "In play";
  if (playing && !sharesDevice(match)) return "Your turn";
  return active.every(({ opened }) => opened) ? `${shortNames(active)}’s turn` : `Waiting for ${shortNames(active)}`;
}

export function verdict(match: Snapshot): string {
  const { outcome, seats } = match;
  if (outcome?.reason !== "played") return outcome?.reason === "aborted" ? "Match aborted" : "Match closed";
  const winners = seats.filter((_, seat) => outcome.results[seat].won);
  if (winners.length === 0) return match.drawn ? "It’s a draw" : "Game over";
  if (winners.some(({ mine }) => mine) && !sharesDevice(match))
    return winners.length === seats.length ? "You did it together!" : "You win!";
  return `${listed(namesOf(winners))} ${winners.length === 1 ? "wins" : "win"}!`;
}
