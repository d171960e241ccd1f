import Link from "next/link";
import type { ReactNode } from "react";
import { OVERSHOOTS, SWITCH_IDS, SWITCHES } from "@/games/snakes/house";
import { editorPath } from "./paths";

export default function HowToPlay(): ReactNode {
  return (
    <>
      <p>
        Two to six players race to the last square. Tokens start off the board. On your turn, roll the die, and your
        token walks that many squares.
      </p>
      <ul>
        <li>Stop on the foot of a ladder, and you climb to its top.</li>
        <li>Stop on the head of a snake, and you slide to its tail.</li>
        <li>If that brings you to another snake or ladder, you take that too.</li>
        <li>
          Landing exactly on the last square wins. A roll that would pass it leaves you where you are, and counts as a
          move.
        </li>
      </ul>
      <p>
        The others are placed by their squares. You can all share one device, play from afar, add bots, or mix them.
        With everyone on one device there is no turn limit, unless you set one.
      </p>
      <h2>Controls</h2>
      <p>
        Tap Roll or press <kbd>Space</kbd>. Auto rolls on each of your turns, and the menu beside it sets how fast the
        tokens walk. If your time runs out, the die is rolled for you. To see where a snake or ladder leads, point at
        its square or tap it, or <kbd>Tab</kbd> to the board and use the arrow keys.
      </p>
      <h2>House rules</h2>
      <ul>
        <li>
          <b>Bounce back.</b> {OVERSHOOTS.bounce.explanation}
        </li>
        <li>
          <b>Overshoot wins.</b> {OVERSHOOTS.win.explanation}
        </li>
        {SWITCH_IDS.map((id) => (
          <li key={id}>
            <b>{SWITCHES[id].title}.</b> {SWITCHES[id].explanation}
          </li>
        ))}
      </ul>
      <p>
        With two dice you move their total. Only a double rolls again, and you enter on a double or on a 1 or 6 on
        either die. A rival is sent back from the square where your move ends, after any snake or ladder.
      </p>
      <h2>Chances</h2>
      <p>
        The bar under the board shows each player’s chance to win, worked out exactly from every way that the dice can
        fall. Where rivals are sent back, it is estimated by playing the rest of the game thousands of times. After a
        match, Luck charts those chances, and names the rolls that raised and lowered a player’s chance the most.
      </p>
      <h2>Boards and rankings</h2>
      <p>
        Classic has nine ladders and ten snakes, and Starter has two of each. In the{" "}
        <Link href={editorPath()} className="link">
          board editor
        </Link>{" "}
        you can draw or import your own, of 10 to 400 squares, see how long it takes, and share it.
      </p>
      <p>
        Dice carry no skill, so there is no rating. Players are ranked by wins, and by the fewest moves to the last
        square. Only matches between different accounts count, on Classic or Starter and without house rules.
      </p>
    </>
  );
}
