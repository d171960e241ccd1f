import Link from "next/link";
import type { ReactNode } from "react";
import { LEVELS, type Level } from "@/games/sudoku/levels";
import { FIRST_LOCK_SECONDS, GRACE_MINUTES, RACE_MINUTES } from "@/games/sudoku/race/terms";
import { POINTS, TIMEOUTS_TO_FORFEIT, TURN_SECONDS } from "@/games/sudoku/turns/terms";
import { counted, listed } from "../../_lib/format";
import { Keys } from "./board/Keys";
import { importPath } from "./paths";
import { MISTAKE_PRICE } from "./words";

function byLevel(amounts: Record<Level, number>, unit: string): string {
  return listed(LEVELS.map((level, index) => `${amounts[level]}${index === 0 ? ` ${unit}` : ""} on ${level}`));
}

export default function HowToPlay(): ReactNode {
  return (
    <>
      <p>
        Fill the grid so that each row, each column and each 3×3 box holds the digits 1 to 9 once. Every puzzle has
        exactly one solution.
      </p>
      <h2>Levels</h2>
      <p>A puzzle is rated by its hardest step, on the scale of Sukaku Explainer, and not by its number of givens.</p>
      <ul>
        <li>
          <b>Easy</b>, below 1.5: every digit has only one place in some box.
        </li>
        <li>
          <b>Medium</b>, below 2.5: singles in rows, columns and cells, and pairs that need no notes.
        </li>
        <li>
          <b>Hard</b>, below 5.0: pairs, triples, X-wings, swordfish, skyscrapers, wings and unique rectangles.
        </li>
        <li>
          <b>Diabolical</b>: quads, jellyfish and chains.
        </li>
      </ul>
      <h2>Alone</h2>
      <p>
        Write, erase and undo as you like. Digits that repeat are marked. With “Show mistakes”, every wrong digit is
        marked and no right one. {MISTAKE_PRICE} A pause hides the board, but a ranked time includes it. A guest’s times
        are listed only once the guest creates an account.
      </p>
      <p>
        The daily puzzles are the same for everyone, and change at midnight UTC. You have one try at each level, which
        is spent when you start it. They need an account and give no hints.
      </p>
      <h2>Racing</h2>
      <ul>
        <li>Two to eight players get the same puzzle on private boards. Rivals see how far you are, and no digit.</li>
        <li>
          The first to finish wins. The rest have {GRACE_MINUTES} minutes more, and are then placed by digits, or on a
          tie by fewer mistakes.
        </li>
        <li>
          A wrong digit is not placed, and locks you out: the first time for {byLevel(FIRST_LOCK_SECONDS, "seconds")},
          and twice as long each time after. A digit that visibly repeats, or is already struck out in that cell, is
          refused at no cost.
        </li>
        <li>Unless the lobby changes it, the limit is {byLevel(RACE_MINUTES, "minutes")}.</li>
      </ul>
      <h2>Co-op</h2>
      <p>
        Two to eight players write on one board at once, and share their notes. A dashed frame shows each partner’s
        cell. If two fill a cell at the same moment, the first digit stands and the second player is told.
      </p>
      <h2>Taking turns</h2>
      <p>Two to four players share one board. On your turn, choose an empty cell and a digit.</p>
      <ul>
        <li>
          A right digit scores {POINTS.digit}, and {POINTS.unit} more for each row, column or box that it completes.
        </li>
        <li>A digit that repeats in its row, column or box is refused. It costs nothing, and you try again.</li>
        <li>
          A digit that repeats nothing but is wrong is not placed. It costs {counted(-POINTS.wrong, "point")} and your
          turn. It is then struck out in that cell, and refused at no cost to whoever tries it again.
        </li>
        <li>
          A pass costs {counted(-POINTS.pass, "point")}, and so does running out of time. {TIMEOUTS_TO_FORFEIT} timeouts
          in a row forfeit the match.
        </li>
        <li>After a full round with no right digit, one cell is filled in for nobody.</li>
      </ul>
      <p>Unless the lobby changes it, a turn lasts {byLevel(TURN_SECONDS, "seconds")}.</p>
      <p>
        Whoever completes the board wins. The last cell is offered first to the highest score, or on a tie to whoever
        has used less time, so points are what you play for. A lobby can choose strict turns to the end instead. If the
        last cell is filled in for nobody, the highest score wins. The others are placed by score.
      </p>
      <h2>Hints</h2>
      <p>
        Alone or in co-op, a hint first says where to look, then names the technique, then explains the step on the
        board. It points at a wrong digit before anything else, and takes your center notes as all that a cell can still
        be. A hint, a bot or{" "}
        <Link href={importPath()} className="link">
          your own puzzle
        </Link>{" "}
        makes a match unranked.
      </p>
      <h2>Controls</h2>
      <p>
        Choose a cell and then a digit, or turn on “Digit first” in the board’s settings. Drag, or click with Shift, to
        select several cells. Corner notes say where a digit may go, and center notes what a cell may be. The settings
        also fill in the notes and print the board.
      </p>
      <Keys />
    </>
  );
}
