import type { ReactNode } from "react";
import type { Seat } from "@/games/contract";
import { digitsIn } from "@/games/sudoku/engine/board";
import type { Candidate } from "@/games/sudoku/grid";
import { inWords } from "@/games/sudoku/names";
import { seatColor, Token } from "../../../_players/Token";
import type { Look } from "./Board";

export const EMPTY: Look = { label: "empty" };

/** The look with something more drawn in the cell, and said of it. */
export function adding(look: Look, words: string, content?: ReactNode, tint = look.tint): Look {
  return {
    ...look,
    tint,
    label: `${look.label}, ${words}`,
    content: (
      <>
        {look.content}
        {content}
      </>
    ),
  };
}

export function givenLook(digit: number): Look {
  return { label: `${digit}, given`, content: digit, given: true };
}

export function ownLook(digit: number): Look {
  return { label: `${digit}`, content: digit, color: "var(--accent)" };
}

export function checkingLook(digit: number): Look {
  return { label: `${digit}, being checked`, content: digit, color: "var(--soft)" };
}

export function playersLook(digit: number, seat: Seat, name: string): Look {
  return {
    label: `${digit}, placed by ${name}`,
    color: seatColor(seat),
    content: (
      <>
        {digit}
        <Token seat={seat} className="absolute top-[7%] right-[7%] size-[19%]" />
      </>
    ),
  };
}

export function asLastMove(look: Look): Look {
  return { ...look, label: `${look.label}, the last move`, tint: "last" };
}

/** An empty cell, with the wrong digits that have been tried in it. */
export function triedLook(tried: Candidate[], cell: number): Look {
  const digits = tried.filter((wrong) => wrong.cell === cell).map(({ digit }) => digit);
  return digits.length === 0
    ? EMPTY
    : adding(EMPTY, `not ${inWords(digits, "or")}`, <s className="tried">{digits.join("")}</s>);
}

export function withCursor(look: Look, seat: Seat, name: string): Look {
  const frame = (
    <span className="cursor" style={{ borderColor: seatColor(seat) }}>
      <Token seat={seat} className="absolute -bottom-[14%] -left-[14%] size-[36%]" />
    </span>
  );
  return adding(look, `selected by ${name}`, frame);
}

export function withNotes(look: Look, kind: "corner" | "center", set: number, inFocus: number): Look {
  const digits = digitsIn(set);
  if (digits.length === 0) return look;
  const notes = (
    <span className={kind} data-many={digits.length > 4 || undefined}>
      {digits.map((digit) => (digit === inFocus ? <mark key={digit}>{digit}</mark> : <span key={digit}>{digit}</span>))}
    </span>
  );
  return adding(look, `${kind} notes ${digits.join(" ")}`, notes);
}
