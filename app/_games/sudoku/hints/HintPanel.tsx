import { ChevronLeft, ChevronsRight, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Hint } from "@/games/sudoku/hints/hint";
import { capitalized } from "@/games/sudoku/names";
import { FIRST_LINK, lastStage, type Hints, type Shown } from "./useHints";

function deed({ places, wrong }: Hint): string {
  if (wrong) return wrong.what === "digit" ? "Erase it" : "Clear them";
  return places ? `Place the ${places.digit}` : "Done";
}

export function hintWords({ hint, stage }: Shown): { title: string; text: string; next: string } {
  const { where, technique, chain } = hint;
  const name = capitalized(technique.name);
  if (stage === 0) return { title: "Where to look", text: where.text, next: "Technique" };
  if (stage === 1) {
    const unrated = hint.estimate
      ? "No technique was found in time, so this is trial and error."
      : `There is ${technique.name}.`;
    const text = technique.rating === null ? unrated : `${name}, rated ${technique.rating.toFixed(1)}.`;
    return { title: "Which technique", text: `${where.text} ${text}`, next: "Explain" };
  }
  if (stage === lastStage(hint)) return { title: name, text: hint.text, next: deed(hint) };
  return {
    title: `Step ${stage - FIRST_LINK + 1} of ${chain.length}`,
    text: chain[stage - FIRST_LINK].text,
    next: "Next",
  };
}

const SMALL = "button h-7 min-h-0 px-1.5 text-sm shadow-none outline-offset-0";

/** Takes the place of the pad, so that the board stays in full view. */
export function HintPanel({ hints, shown }: { hints: Hints; shown: Shown }): ReactNode {
  const { hint, stage } = shown;
  const { title, text, next } = hintWords(shown);
  const inChain = stage >= FIRST_LINK && stage < lastStage(hint);
  return (
    <section aria-label="Hint" className="card @container flex h-full flex-col gap-1 px-2 pt-1 pb-0.5">
      <div className="flex items-center gap-1">
        <h2 className="flex-1 truncate font-sans text-sm font-bold tracking-normal text-accent">{title}</h2>
        {hint.chain.length > 0 && stage >= FIRST_LINK && (
          <button
            aria-label="Skip to the end"
            title="Skip to the end"
            aria-disabled={!inChain}
            className={SMALL}
            onClick={() => hints.goTo(lastStage(hint))}
          >
            <ChevronsRight aria-hidden />
          </button>
        )}
        <button
          aria-label="Back"
          title="Back"
          aria-disabled={stage === 0}
          className={SMALL}
          onClick={() => hints.goTo(Math.max(0, stage - 1))}
        >
          <ChevronLeft aria-hidden />
        </button>
        <button autoFocus className={`${SMALL} primary min-w-20`} onClick={() => hints.advance?.()}>
          {next}
        </button>
        <button aria-label="Close the hint" title="Close the hint" className={SMALL} onClick={hints.close}>
          <X aria-hidden />
        </button>
      </div>
      <p
        tabIndex={0}
        className="min-h-0 overflow-y-auto text-[0.8125rem] leading-[1.05rem] @lg:text-[0.9375rem] @lg:leading-tight"
      >
        {text}
      </p>
    </section>
  );
}
