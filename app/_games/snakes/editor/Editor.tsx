import clsx from "clsx";
import { Flame, Redo2, Undo2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { SEATS } from "@/games/snakes/board";
import { useGameKeys } from "../../../_lib/useGameKeys";
import { Confirm } from "../../../_ui/Confirm";
import { useStudy } from "../analyst/ask";
import { heatColor } from "../board/Print";
import { isDense, Zoom } from "../board/Zoom";
import { HouseRules } from "../HouseRules";
import { editorPath } from "../paths";
import { Canvas } from "./Canvas";
import { Figures } from "./Figures";
import { JumpList } from "./JumpList";
import { Keeping } from "./Keeping";
import { isUnsaved, useKeepDraft, useKept } from "./kept";
import type { Opened } from "./open";
import { Starters } from "./Starters";
import { nameOf, useDraft, type Draft, type Drafting } from "./useDraft";

function History({ undo, redo }: Pick<Drafting, "undo" | "redo">): ReactNode {
  useGameKeys(
    ({ key, ctrlKey, metaKey, shiftKey }) => {
      const asked = (ctrlKey || metaKey) && key.toLowerCase() === "z";
      if (asked) (shiftKey ? redo : undo)?.();
      return asked;
    },
    { withModifiers: true },
  );
  return (
    <>
      <button aria-label="Undo" title="Undo" aria-disabled={!undo} className="button px-2.5" onClick={() => undo?.()}>
        <Undo2 aria-hidden />
      </button>
      <button aria-label="Redo" title="Redo" aria-disabled={!redo} className="button px-2.5" onClick={() => redo?.()}>
        <Redo2 aria-hidden />
      </button>
    </>
  );
}

function HeatKey({ arrivals }: { arrivals: number[] }): ReactNode {
  return (
    <div className="min-w-16 flex-1 text-xs text-soft">
      <div
        className="h-2 rounded-full border border-line"
        style={{ background: `linear-gradient(to right, ${heatColor(0)}, ${heatColor(1)})` }}
      />
      <p className="leading-tight">0 to {Math.max(...arrivals).toFixed(2)} visits a game</p>
    </div>
  );
}

export function Editor({ opened }: { opened: Opened }): ReactNode {
  const drafting = useDraft(opened.draft, opened.saved);
  useKeepDraft(drafting);
  const { draft, saved, change, undo, redo } = drafting;
  const { last } = useKept();
  const [proposed, setProposed] = useState<Draft | null>(null);
  const { board, rules } = draft;
  const [players, setPlayers] = useState(SEATS.min);
  const [heated, setHeated] = useState(false);
  const [zoomed, setZoomed] = useState(false);
  const { result, stale } = useStudy({ board, rules, players });
  const refusal = result?.ok === false ? result.refusal : null;
  const study = result?.ok ? result.value : null;
  const fault = refusal ?? (study?.unplayable ? { message: study.unplayable } : null);
  const arrivals = heated ? study?.arrivals : undefined;

  /** The browser keeps one unsaved board, and Undo cannot bring back one from before the editor was opened. */
  function begin(other: Draft): void {
    if (isUnsaved(last) && !drafting.holdsUnsaved) setProposed(other);
    else drafting.begin(other);
  }

  return (
    <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-[1fr_22rem] lg:grid-cols-[1fr_25rem]">
      <div className="mx-auto grid w-full max-w-[max(20rem,100dvh-18rem)] grid-cols-1 gap-2 md:sticky md:top-3">
        <div className="flex flex-wrap items-center gap-1.5 text-sm">
          <History undo={undo} redo={redo} />
          <button
            aria-pressed={heated}
            className={clsx("button px-2.5", heated && "primary")}
            onClick={() => setHeated(!heated)}
          >
            <Flame aria-hidden /> Heat map
          </button>
          {isDense(board.size) && <Zoom zoomed={zoomed} onChange={setZoomed} className="px-2.5" />}
          {arrivals ? (
            <HeatKey arrivals={arrivals} />
          ) : (
            study && (
              <p className="ml-auto text-right leading-tight text-soft">
                <b className="text-ink">
                  {study.simulated ? "≈" : ""}
                  {study.expectedRolls.toFixed(1)}
                </b>{" "}
                rolls
                <span className="max-sm:hidden"> on average</span>
              </p>
            )
          )}
        </div>
        <Canvas
          board={board}
          arrivals={arrivals}
          fault={fault}
          zoomed={zoomed && isDense(board.size)}
          onChange={(changed) => change({ board: changed })}
        />
      </div>
      <div className="grid grid-cols-1 gap-4">
        <Starters draft={draft} saved={saved} change={change} begin={begin} players={players} />
        <Figures result={result} stale={stale} players={players} onPlayers={setPlayers} />
        <Keeping
          drafting={drafting}
          faults={
            stale
              ? { saving: null, playing: null }
              : { saving: refusal?.message ?? null, playing: fault?.message ?? null }
          }
        />
        <div className="card flex flex-wrap justify-between gap-x-1 gap-y-3 p-3 sm:p-4">
          {/* On a phone the board, and the fault below it, are out of sight from here. */}
          <p aria-hidden className="min-h-10 w-full text-sm text-soft md:hidden">
            {fault ? (
              <b className="text-danger">{fault.message}</b>
            ) : (
              "Type the two squares of a new snake or ladder, or change any number below."
            )}
          </p>
          {(["snakes", "ladders"] as const).map((kind) => (
            <JumpList
              key={kind}
              kind={kind}
              jumps={board[kind]}
              onChange={(jumps) => change({ board: { ...board, [kind]: jumps } })}
            />
          ))}
        </div>
        <section aria-label="Rules" className="card grid grid-cols-1 gap-3 p-4">
          <HouseRules rules={rules} onChange={(changed) => change({ rules: changed })} />
        </section>
      </div>
      {proposed && (
        <Confirm
          title="Replace your unsaved board?"
          yes="Replace it"
          no="Keep it"
          onYes={() => drafting.begin(proposed)}
          onClose={() => setProposed(null)}
        >
          This browser keeps one unsaved board, and it has “{nameOf(last)}”. To save that one first,{" "}
          <a href={editorPath()} className="link">
            open it
          </a>
          .
        </Confirm>
      )}
    </div>
  );
}
