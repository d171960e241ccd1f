import type { ReactNode } from "react";
import { LEVEL_IDS, LEVELS, levelTitle } from "@/games/2048/levels";

export default function HowToPlay(): ReactNode {
  return (
    <>
      <p>
        Each move slides every tile as far as it goes. Two equal tiles that meet merge into one of twice the value, and
        you score that value. A merged tile does not merge again in the same move.
      </p>
      <p>
        You begin with two 2s, and a new 2 appears after each move that shifts something. The game ends when the board
        is full and nothing can merge.
      </p>
      <h2>Levels</h2>
      <ul>
        {LEVEL_IDS.map((level) => (
          <li key={level}>
            {levelTitle(level)}: make {LEVELS[level].goal} to win, and play on for the score.
          </li>
        ))}
      </ul>
      <h2>Controls</h2>
      <ul>
        <li>
          Swipe, or press the arrow keys or <kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd>.
        </li>
        <li>
          <kbd>R</kbd> resets: after you confirm, it deals a fresh board of the same size. The old game counts for
          nothing.
        </li>
        <li>
          <kbd>Q</kbd> saves and returns to the menu.
        </li>
        <li>End game finishes at any time, and enters your score.</li>
      </ul>
      <h2>Saving and scores</h2>
      <p>
        You have one saved game, and are asked before a new save replaces it. Load game carries on from your very last
        move, so it cannot take moves back. A game that you leave without saving waits on the home page.
      </p>
      <p>
        Every finished game is ranked, over all levels and on its own. Ties go to fewer moves, and then to the earlier
        game.
      </p>
    </>
  );
}
