import type { ReactNode } from "react";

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
      <p>The others are placed by their squares.</p>
      <h2>Controls</h2>
      <p>
        Tap Roll or press <kbd>Space</kbd>. If your time runs out, the die is rolled for you. A square where a snake or
        ladder begins shows where it leads.
      </p>
      <h2>Boards and rankings</h2>
      <p>
        Classic has nine ladders and ten snakes, and Starter has two of each. Dice carry no skill, so there is no
        rating: these two boards rank players by wins, and by the fewest moves to the last square. You can also type in
        a board of your own, which is unranked.
      </p>
    </>
  );
}
