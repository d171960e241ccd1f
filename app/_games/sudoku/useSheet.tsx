/** What solo and co-op share: a board that takes any digit, with hints. */
import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import type { Grid } from "@/games/sudoku/grid";
import type { SoloAction } from "@/games/sudoku/solo/mode";
import type { SheetView } from "@/games/sudoku/writing";
import type { Session } from "../../_lib/useMatch";
import { Confirm } from "../../_ui/Confirm";
import { Toggle } from "../../_ui/Toggle";
import type { Look } from "./board/Board";
import { Controls, Tool } from "./board/Controls";
import { DeskBoard } from "./board/DeskBoard";
import { useDesk, type Desk } from "./board/useDesk";
import { drawHint } from "./hints/drawing";
import { HintPanel, hintWords } from "./hints/HintPanel";
import { useHints } from "./hints/useHints";

function withPending(cells: Grid, pending: SoloAction[]): Grid {
  return pending.reduce(
    (grid, action) => ("cell" in action ? grid.with(action.cell, "digit" in action ? action.digit : 0) : grid),
    cells,
  );
}

interface Terms {
  /** More fields for an action that replaces this digit. */
  replacing?: (seen: number) => object;
  lookOf: (cell: number, cells: Grid) => Look;
  /** Said under the switch that shows mistakes. */
  price: string;
}

interface SheetScreen {
  desk: Desk;
  board: ReactNode;
  controls: ReactNode;
  /** What the player should be told just now. */
  news: string | undefined;
}

export function useSheet(session: Session<SheetView, SoloAction>, { replacing, lookOf, price }: Terms): SheetScreen {
  const { match, view, pending, act } = session;
  const cells = view.givens.some(Boolean) ? withPending(view.cells, pending) : view.cells;
  const desk = useDesk(session, {
    cells,
    fixed: view.givens,
    erasable: true,
    shared: match.seats.length > 1,
    write: (cell, digit) =>
      act({ ...(digit === 0 ? { type: "erase", cell } : { type: "place", cell, digit }), ...replacing?.(cells[cell]) }),
  });
  const hints = useHints(session, desk);
  const { shown, question } = hints;
  const flawed = !view.over && pending.length === 0 && cells.every(Boolean);
  const showing = pending.findLast((action) => action.type === "show-mistakes")?.show ?? view.showMistakes;

  const tool = match.daily === null && (
    <Tool
      name={match.unranked === null ? "Hint (makes the match unranked)" : "Hint"}
      Icon={Lightbulb}
      onPress={hints.advance}
    >
      <span className="@max-lg:hidden">Hint</span>
    </Tool>
  );
  const settings = desk.open && (
    <Toggle
      label="Show mistakes"
      hint={price}
      checked={showing}
      onChange={(show) => void act({ type: "show-mistakes", show })}
    />
  );

  return {
    desk,
    news: desk.objection?.message ?? (flawed ? "The board is full, but something is wrong." : undefined),
    board: (
      <DeskBoard
        desk={desk}
        caption={match.summary}
        lookOf={(cell) => lookOf(cell, cells)}
        overdraw={shown ? drawHint(shown) : undefined}
      />
    ),
    controls: (
      <>
        {shown ? <HintPanel hints={hints} shown={shown} /> : <Controls desk={desk} tool={tool} settings={settings} />}
        <p aria-live="polite" className="sr-only">
          {shown && hintWords(shown).text}
        </p>
        {desk.question && (
          <Confirm
            title={`Clear everyone’s ${desk.question.erasure.kind}?`}
            yes="Clear them"
            no="Keep them"
            onYes={desk.question.agree}
            onClose={desk.question.close}
          >
            You share this board, so your partners’ {desk.question.erasure.kind} go too. Undo brings them back.
          </Confirm>
        )}
        {question && (
          <Confirm title="Take a hint?" yes="Take a hint" onYes={question.agree} onClose={question.close}>
            With a hint this match is unranked
            {match.seats.length > 1 ? ", for everyone in it" : ", and sets no best time"}.
          </Confirm>
        )}
      </>
    ),
  };
}
