import type { ReactNode } from "react";
import type { Seat } from "@/games/contract";
import { digitsIn } from "@/games/sudoku/engine/board";
import type { Candidate } from "@/games/sudoku/grid";
import { phrase, type Param } from "@/messages/phrase";
import { seatColor, Token } from "../../../_players/Token";
import type { Look } from "./Board";

export const EMPTY: Look = { details: [phrase("sudoku.shared.cell.empty")] };

/** The look with something more drawn in the cell, and said of it. */
export function adding(look: Look, detail: Param, content?: ReactNode, tint = look.tint): Look {
  return {
    ...look,
    tint,
    details: [...look.details, detail],
    content: (
      <>
        {look.content}
        {content}
      </>
    ),
  };
}

export function givenLook(digit: number): Look {
  return { details: [phrase("sudoku.shared.cell.given", { digit })], content: digit, given: true };
}

export function ownCell(digit: number): Look {
  return { details: [digit], content: digit, color: "var(--accent)" };
}

export function pendingCell(digit: number): Look {
  return { details: [phrase("sudoku.shared.cell.checking", { digit })], content: digit, color: "var(--soft)" };
}

export function playerCell(digit: number, seat: Seat, name: string): Look {
  return {
    details: [phrase("sudoku.shared.cell.placedBy", { digit, name })],
    color: seatColor(seat),
    content: (
      <>
        {digit}
        <Token seat={seat} className="absolute top-[7%] end-[7%] size-[19%]" />
      </>
    ),
  };
}

export function asLastMove(look: Look): Look {
  return { ...look, details: [...look.details, phrase("sudoku.shared.cell.lastMove")], tint: "last" };
}

/** An empty cell, with the wrong digits that have been tried in it. */
export function triedCell(tried: Candidate[], cell: number): Look {
  const digits = tried.filter((wrong) => wrong.cell === cell).map(({ digit }) => digit);
  return digits.length === 0
    ? EMPTY
    : adding(
        EMPTY,
        phrase("sudoku.shared.cell.tried", { digits: { or: digits } }),
        <s className="tried">{digits.join("")}</s>,
      );
}

export function withCursor(look: Look, seat: Seat, name: string): Look {
  const frame = (
    <span className="cursor" style={{ borderColor: seatColor(seat) }}>
      <Token seat={seat} className="absolute -bottom-[14%] -start-[14%] size-[36%]" />
    </span>
  );
  return adding(look, phrase("sudoku.shared.cell.selectedBy", { name }), frame);
}

export function withNotes(look: Look, kind: "corner" | "center", set: number, highlighted: number): Look {
  const digits = digitsIn(set);
  if (digits.length === 0) return look;
  const notes = (
    <span className={kind} data-many={digits.length > 4 || undefined}>
      {digits.map((digit) =>
        digit === highlighted ? <mark key={digit}>{digit}</mark> : <span key={digit}>{digit}</span>,
      )}
    </span>
  );
  return adding(look, phrase(`sudoku.shared.cell.${kind}Notes`, { digits: digits.join(" ") }), notes);
}
