import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Frame } from "../../_replay/Frame";
import { useFormat } from "../../_text/useFormat";
import type { StillProps } from "../screen-types";
import { Board } from "./board/Board";
import { Tokens } from "./board/Tokens";
import { describeRoll, narrate } from "./words";

export default function Still({ view, events, names }: StillProps<"snakes">): ReactNode {
  const t = useTranslations("snakes.play.caption");
  const format = useFormat();
  const sentences = events.flatMap((event) =>
    event.type === "rolled" ? describeRoll(event, names) : narrate(event, names),
  );
  const waiting = view.order.length > 0 ? t("toRoll", { name: names[view.order[0]] }) : t("over");
  return (
    <Frame caption={format.sentences(sentences) || waiting}>
      <Board board={view.board} withStart>
        <Tokens size={view.board.size} squares={view.positions} gone={view.resigned} />
      </Board>
    </Frame>
  );
}
