import type { ReactNode } from "react";
import { digitsIn, only, PEERS } from "@/games/sudoku/engine/board";
import { includesCandidate, type Candidate } from "@/games/sudoku/grid";
import type { Hint, HintLink } from "@/games/sudoku/hints/hint";
import type { Look } from "../board/Board";
import { adding } from "../board/looks";
import { FIRST_LINK, lastStage, type Shown } from "./useHints";

type Overdraw = (cell: number, plain: Look, noted: Look) => Look;

/** A candidate as part of the pattern, as eliminated, as the digit to place, or as none of these. */
type Tag = "mark" | "s" | "b" | "span";

function withCandidates(look: Look, set: number, tagOf: (digit: number) => Tag): Look {
  const digits = digitsIn(set);
  if (digits.length === 0) return look;
  const drawn: ReactNode[] = digits.map((digit) => {
    const Candidate = tagOf(digit);
    return (
      <Candidate key={digit} style={{ gridArea: `${Math.ceil(digit / 3)} / ${((digit - 1) % 3) + 1}` }}>
        {digit}
      </Candidate>
    );
  });
  const spoken = digits.map((digit) => (tagOf(digit) === "s" ? `${digit} crossed out` : digit));
  return adding(look, `candidates ${spoken.join(" ")}`, <span className="candidates">{drawn}</span>);
}

function drawConclusion({ where, cells, digits, candidates, places, removes, wrong }: Hint): Overdraw {
  return (cell, plain, noted) => {
    const marked = cells.includes(cell);
    if (wrong) return marked ? adding(noted, "marked", null, "wrong") : noted;
    const area: Look = { ...plain, tint: where.cells.includes(cell) ? "area" : undefined };
    const look = marked ? adding(area, "marked", null, "marked") : area;
    if (candidates) {
      return withCandidates(look, candidates[cell], (digit) => {
        if (places?.cell === cell && places.digit === digit) return "b";
        return includesCandidate(removes, { cell, digit }) ? "s" : marked && digits & only(digit) ? "mark" : "span";
      });
    }
    return places?.cell === cell
      ? adding(look, `takes ${places.digit}`, <i className="font-bold text-good">{places.digit}</i>)
      : look;
  };
}

/** What the chain takes as true and as false at its last link. What followed from a refuted supposition is gone. */
function standing(links: HintLink[]): { holds: Candidate[]; fails: Candidate[] } {
  const kept = links.reduce<HintLink[]>(
    (before, link) => [...before.filter(({ depth }) => depth <= link.depth), link],
    [],
  );
  return { holds: kept.flatMap(({ holds }) => holds ?? []), fails: kept.flatMap(({ fails }) => fails ?? []) };
}

function drawLink({ chain, candidates }: Hint, index: number): Overdraw {
  const link = chain[index];
  const { holds, fails } = standing(chain.slice(0, index + 1));
  const contradiction = !link.holds && !link.fails;
  return (cell, plain) => {
    const order = holds.findIndex((supposed) => supposed.cell === cell);
    const area = link.cells.includes(cell) ? (contradiction ? "marked" : "area") : undefined;
    if (order !== -1) {
      const { digit } = holds[order];
      const supposed = (
        <>
          <i className="font-bold text-good">{digit}</i>
          <span className="corner">
            <span>{order + 1}</span>
          </span>
        </>
      );
      return adding(plain, `supposed to be ${digit}`, supposed, link.holds?.cell === cell ? "marked" : area);
    }
    const struck = (digit: number): boolean =>
      includesCandidate(fails, { cell, digit }) ||
      holds.some((other) => other.digit === digit && PEERS[cell].includes(other.cell));
    return withCandidates({ ...plain, tint: area }, candidates?.[cell] ?? 0, (digit) => (struck(digit) ? "s" : "span"));
  };
}

export function drawHint({ hint, stage }: Shown): Overdraw {
  if (stage === lastStage(hint)) return drawConclusion(hint);
  if (stage >= FIRST_LINK) return drawLink(hint, stage - FIRST_LINK);
  return (cell, _, noted) => (hint.where.cells.includes(cell) ? adding(noted, "look here", null, "area") : noted);
}
