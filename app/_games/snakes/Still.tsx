import type { ReactNode } from "react";
import type { SnakesEvent, SnakesView } from "@/games/snakes/rules";
import { isolated } from "../../_lib/format";
import { Frame } from "../../_replay/Frame";
import type { StillProps } from "../screens";
import { Board } from "./board/Board";
import { Tokens } from "./board/Tokens";
import { narrate, rollSentence } from "./words";

export default function Still({ view, events, names }: StillProps<SnakesView, SnakesEvent>): ReactNode {
  const told = names.map(isolated);
  const sentences = events.flatMap((event) =>
    event.type === "rolled" ? rollSentence(event, told) : narrate(event, told),
  );
  const waiting = view.order.length > 0 ? `${told[view.order[0]]} is to roll.` : "The match is over.";
  return (
    <Frame caption={sentences.join(" ") || waiting}>
      <Board board={view.board} withStart>
        <Tokens size={view.board.size} squares={view.positions} gone={view.resigned} />
      </Board>
    </Frame>
  );
}
