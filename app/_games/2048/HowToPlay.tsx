import type { ReactNode } from "react";
import { LEVEL_IDS, LEVELS, levelTitle, UNDO_DEPTH } from "@/games/2048/levels";
import { MoveKeys, useLayout } from "./Keys";
import { labelOf } from "./layout";

export default function HowToPlay(): ReactNode {
  const layout = useLayout();
  return (
    <>
      <p>
        Each move slides every tile as far as it goes. Two equal tiles that meet merge into one of twice the value, and
        you score that value. A merged tile does not merge again in the same move.
      </p>
      <p>
        You begin with two 2s, and a new 2 appears after each move that shifts something. The game ends when the board
        is full and nothing can merge. With classic tiles, one new tile in ten is a 4.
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
          Swipe, or press the arrow keys or <MoveKeys layout={layout} />.
        </li>
        <li>
          <kbd>{labelOf(layout, "reset")}</kbd> resets: after you confirm, it deals a fresh board of the same size. The
          old game counts for nothing.
        </li>
        <li>
          <kbd>{labelOf(layout, "save")}</kbd> saves and returns to the menu.
        </li>
        <li>End game finishes at any time, with your score as it stands.</li>
      </ul>
      <h2>Saving and scores</h2>
      <p>
        You have one saved game, and are asked before a new save replaces it. Load game carries on from your very last
        move, so it cannot take moves back. A game that you leave without saving waits in the menu and on the home page.
      </p>
      <p>
        A finished game with a move in it is ranked, over all levels and on its own, and classic games apart from the
        rest. Ties go to fewer moves, and then to the earlier game. A guest’s scores are listed only once the guest
        creates an account.
      </p>
      <p>
        You can export a game as a line of a terminal 2048’s save file, and import such a file. An imported game goes on
        as practice.
      </p>
      <h2>Practice and review</h2>
      <ul>
        <li>
          In a practice game, <kbd>U</kbd> takes back a move, up to {UNDO_DEPTH} in a row, and <kbd>H</kbd> shows the
          engine’s choice. You can also let the engine play, and take over at any time. Practice is unranked, and is
          neither a win nor a loss on your profile.
        </li>
        <li>
          After any game, Review charts how it went and shows the moves that cost most. You can try again from any
          position in it, as practice.
        </li>
      </ul>
      <h2>The daily board</h2>
      <p>
        Everyone gets the same Medium board and the same draws, new at midnight UTC. You need an account, and you have
        one try, which is spent when you start. Each day has its own table.
      </p>
      <h2>Races</h2>
      <ul>
        <li>
          Two to eight players start from the same board and get the same draws. Everyone moves at their own pace.
        </li>
        <li>The first to make the target tile wins. The rest, or everyone if time runs out, are placed by score.</li>
        <li>With no move left you keep your score. The last one racing wins on getting ahead of it.</li>
        <li>Until the end you see only your rivals’ scores and highest tiles.</li>
        <li>A race is rated, unless a bot or a guest takes part.</li>
      </ul>
      <h2>Playing better</h2>
      <ul>
        <li>Keep your largest tile in a corner, with the next largest beside it along one wall.</li>
        <li>Keep that wall’s line full, so that sliding along it cannot pull the corner loose.</li>
        <li>Use three directions. Slide away from your wall only when nothing else moves.</li>
      </ul>
    </>
  );
}
