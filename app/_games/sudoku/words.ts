import type { CoopEvent } from "@/games/sudoku/coop/mode";
import { cellName } from "@/games/sudoku/names";
import type { RaceEvent } from "@/games/sudoku/race/rules";
import { GRACE_MINUTES } from "@/games/sudoku/race/terms";
import type { SoloEvent } from "@/games/sudoku/solo/mode";
import { SHOWN_MISTAKE_MS } from "@/games/sudoku/solo/terms";
import type { TurnsEvent } from "@/games/sudoku/turns/rules";
import { TIMEOUTS_TO_FORFEIT } from "@/games/sudoku/turns/terms";
import { formatDuration, formatSigned, listed, ordinal } from "../../_lib/format";

export const MISTAKE_PRICE = `Each mistake shown adds ${SHOWN_MISTAKE_MS / 1000} s to a ranked time.`;

export function lockWords(ms: number): string {
  return ms < 100_000 ? `${ms / 1000} s` : formatDuration(ms);
}

function writing({ cell, digit }: { cell: number; digit: number }): string {
  return `${digit === 0 ? "erased" : `wrote ${digit} at`} ${cellName(cell)}`;
}

export function narrateSolo(event: SoloEvent, names: string[]): string[] {
  return [event.type === "solved" ? "The puzzle is solved!" : `${names[0]} ${writing(event)}`];
}

export function narrateCoop(event: CoopEvent, names: string[]): string[] {
  if (event.type === "solved") return ["The puzzle is solved!"];
  return [
    `${names[event.seat]} ${event.type === "wrote" ? writing(event) : `chose to ${event.show ? "show" : "hide"} mistakes`}`,
  ];
}

/** A rival's progress is told only at every tenth digit, or eight racers would bury all else. */
export function narrateRace(event: RaceEvent, names: string[]): string[] {
  if (event.type === "time-up") return ["Time is up"];
  const name = names[event.seat];
  switch (event.type) {
    case "placed":
      if (event.move) return [`${name} placed ${event.move.digit} at ${cellName(event.move.cell)}`];
      return event.left > 0 && event.left % 10 === 0 ? [`${name} has ${event.left} cells left`] : [];
    case "wrong": {
      const tried = event.move ? `${event.move.digit} at ${cellName(event.move.cell)}` : "digit";
      return [`${name} tried a wrong ${tried}, and is locked out for ${lockWords(event.lockMs)}`];
    }
    case "finished":
      return [
        event.place === 1
          ? `${name} wins! The rest have ${GRACE_MINUTES} minutes more`
          : `${name} finished ${ordinal(event.place)}`,
      ];
  }
}

export function narrateTurns(event: TurnsEvent, names: string[]): string[] {
  if (event.type === "filled")
    return [`Nobody found a digit, so ${event.digit} was filled in at ${cellName(event.cell)}`];
  const name = names[event.seat];
  switch (event.type) {
    case "placed": {
      const completing =
        event.completed.length > 0 ? `, completing ${listed(event.completed.map((unit) => `a ${unit}`))}` : "";
      return [`${name} placed ${event.digit} (${formatSigned(event.points)}) at ${cellName(event.cell)}${completing}`];
    }
    case "wrong":
      return [`${name} tried a wrong ${event.digit} (${formatSigned(event.points)}) at ${cellName(event.cell)}`];
    case "passed":
      return [`${name} passed (${formatSigned(event.points)})`];
    case "timed-out":
      return [`${name} ran out of time (${formatSigned(event.points)})`];
    case "forfeited":
      return [`${name} forfeits after ${TIMEOUTS_TO_FORFEIT} timeouts`];
    case "last-cell":
      return [`The last cell is offered to ${name}`];
    case "won":
      return [`${name} wins!`];
  }
}
