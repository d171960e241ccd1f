import { digitsIn, type Board } from "../engine/board";
import type { Argument, Link, Step } from "../engine/step";
import { aDigit, capitalized, cellName, inWords, unitName } from "../names";

/** The parts that the sentences are made of. */
interface Terms {
  step: Step;
  board: Board;
  /** The pattern's digits, as "1 and 2". */
  digits: string;
  units: string[];
  /** The digits that the step removes, as "1 or 2". */
  lost: string;
}

const COUNTS = ["no", "one", "two", "three", "four"];

function deadly({ digits, step }: Terms): string {
  const shape = step.technique === "unique rectangle" ? "rectangle" : "loop";
  return `If the marked ${shape} held only ${digits}, they could be swapped, and the puzzle would have two solutions.`;
}

const REASONS: Record<Argument, (terms: Terms) => string> = {
  "last cell": ({ units, digits }) => `${capitalized(units[0])} has one empty cell, and lacks only the ${digits}.`,
  "only place": ({ units, digits }) => `In ${units[0]}, there is only one place left for the ${digits}.`,
  "only digit": ({ digits }) => `Every digit but ${digits} is ruled out for the marked cell.`,
  locked: ({ units: [base, cover, neighbor], digits }) =>
    `In ${base}, the ${digits} must go in a marked cell, so the rest of ${cover} cannot have it.` +
    (neighbor ? ` That leaves it one place in ${neighbor}.` : ""),
  "naked set": ({ step, units, digits }) =>
    `The ${COUNTS[step.cells.length]} marked cells can hold only ${digits}, so they use up those digits in ${units[0]}.`,
  "hidden set": ({ step, units, digits }) =>
    `In ${units[0]}, ${digits} fit only in the ${COUNTS[step.cells.length]} marked cells, which have no room for more.` +
    (step.places ? ` That leaves one place there for the ${step.places.digit}.` : ""),
  fish({ step: { units }, digits }) {
    const [lines, across] = units[0].kind === "row" ? ["rows", "columns"] : ["columns", "rows"];
    const numbers = inWords(units.map(({ number }) => number));
    return `In ${lines} ${numbers}, the ${digits} fits only in the same ${COUNTS[units.length]} ${across}, so those ${across} get their ${digits}s from the marked cells.`;
  },
  turbot: ({ units, digits }) =>
    `In ${units[0]} and in ${units[1]}, the ${digits} must be at one of two marked ends. Two ends see each other, so one of the far ends is the ${digits}, and no cell that sees both can be.`,
  wing: ({ step: { cells }, board, lost }) =>
    `${capitalized(cellName(cells[0]))} is ${inWords(digitsIn(board[cells[0]]), "or")}. Whichever it is, a marked cell becomes ${lost}, so no cell that sees every marked ${lost} can be.`,
  "lone guardian": (terms) => `${deadly(terms)} Only one of its cells can take anything else.`,
  "shared extra": (terms) =>
    `${deadly(terms)} So one of its cells is ${terms.lost}, and no cell that sees them all can be.`,
  "locked guardians": (terms) =>
    `${deadly(terms)} One of its cells in ${terms.units[0]} must take the other digit, so neither can be ${terms.lost}.`,
  "guardians in a naked set": (terms) =>
    `${deadly(terms)} So one of its cells in ${terms.units[0]} takes another digit, and makes a naked set with the other marked cells there.`,
  "guardians in a hidden set": (terms) =>
    `${deadly(terms)} So only one of its cells in ${terms.units[0]} takes either, and makes a hidden set with the other marked cells there.`,
  grave: () =>
    "Without one candidate of the marked cell, every cell would have two candidates and every digit two places, which never gives a single solution.",
  chain: () => "The supposition ends in a contradiction.",
};

function conclusion({ places, removes }: Step, lost: string): string {
  if (places) return `So ${cellName(places.cell)} is ${places.digit}.`;
  const cells = new Set(removes.map(({ cell }) => cell));
  return cells.size === 1
    ? `So ${cellName(removes[0].cell)} is not ${lost}.`
    : `Remove the ${removes.length} crossed-out candidates.`;
}

export function explainStep(step: Step, board: Board): string {
  const lost = inWords([...new Set(step.removes.map(({ digit }) => digit))].sort(), "or");
  const terms = { step, board, lost, digits: inWords(digitsIn(step.digits)), units: step.units.map(unitName) };
  return `${REASONS[step.argument](terms)} ${conclusion(step, lost)}`;
}

export function explainLink(link: Link): string {
  switch (link.type) {
    case "suppose":
      return `${link.depth > 1 ? "Within that, suppose" : "Suppose"} that ${cellName(link.cell)} is ${link.digit}.`;
    case "only digit":
      return `Then ${cellName(link.cell)} can only be ${link.digit}.`;
    case "only place":
      return `Then the only place for ${aDigit(link.digit)} in ${unitName(link.unit)} is ${cellName(link.cell)}.`;
    case "no digit":
      return `But then no digit is left for ${cellName(link.cell)}.`;
    case "no place":
      return `But then ${unitName(link.unit)} has no place for ${aDigit(link.digit)}.`;
    case "ruled out":
      return `So take back the last supposition: ${cellName(link.cell)} is not ${link.digit}.`;
  }
}
