import type { ReactNode } from "react";
import { LEVELS } from "@/games/sudoku/levels";
import { POINTS, TIMEOUTS_TO_FORFEIT, TURN_SECONDS } from "@/games/sudoku/turns/terms";
import { counted, listed } from "../../_lib/format";

export default function HowToPlay(): ReactNode {
  return (
    <>
      <p>
        Fill the grid so that each row, each column and each 3×3 box holds the digits 1 to 9 once. Every puzzle has
        exactly one solution.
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
          turn.
        </li>
        <li>
          A pass costs {counted(-POINTS.pass, "point")}, and so does running out of time. {TIMEOUTS_TO_FORFEIT} timeouts
          in a row forfeit the match.
        </li>
        <li>After a full round with no right digit, one cell is filled in for nobody.</li>
      </ul>
      <p>
        Unless the lobby changes it, a turn lasts{" "}
        {listed(LEVELS.map((level) => `${TURN_SECONDS[level]} seconds on ${level}`))}.
      </p>
      <h2>Winning</h2>
      <p>
        Whoever completes the board wins. The last cell is offered first to the highest score, or on a tie to whoever
        has used less time, so points are what you play for. A lobby can choose strict turns to the end instead. If the
        last cell is filled in for nobody, the highest score wins. The others are placed by score.
      </p>
      <h2>Controls</h2>
      <p>
        Tap or click a cell and then a digit, or use the arrow keys and <kbd>1</kbd> to <kbd>9</kbd>. Givens are shaded,
        and a placed digit has the color and shape of its player. A dashed frame shows the cell that the player in turn
        has selected.
      </p>
    </>
  );
}
