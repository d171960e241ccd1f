import Link from "next/link";
import { useState, type ReactNode } from "react";
import { boardOf, SEATS, type Board } from "@/games/snakes/board";
import { DEFAULT_RULES, type Rules } from "@/games/snakes/house";
import type { SnakesOptions } from "@/games/snakes/options";
import { layoutOf, PRESET_IDS, PRESETS, whyUnranked } from "@/games/snakes/presets";
import { Choice } from "../../_components/Choice";
import { counted, shortened } from "../../_lib/format";
import { TurnLimit } from "../../_lobby/TurnLimit";
import type { OptionsProps } from "../screens";
import { useStudy } from "./analyst/ask";
import { Picture } from "./board/Picture";
import { HouseRules } from "./HouseRules";
import { editorPath } from "./paths";
import { useSavedBoards } from "./useSavedBoards";

interface Offer {
  label: string;
  board: SnakesOptions["board"];
  /** Those that a saved board was made for. */
  rules?: Rules;
}

const PRESET_OFFERS: Offer[] = PRESET_IDS.map((board) => ({ label: PRESETS[board].name, board }));

function Preview({ board, rules }: { board: Board; rules: Rules }): ReactNode {
  const { result } = useStudy({ board, rules, players: SEATS.min });
  const fault = result && (result.ok ? result.value.unplayable : result.refusal.message);
  return (
    <div className="grid gap-2">
      <div className="aspect-square w-full max-w-72">
        <Picture board={board} />
      </div>
      <p role="status" className="min-h-10 text-sm text-soft">
        {fault ? (
          <b className="text-danger">{fault}</b>
        ) : (
          result?.ok && `A player needs about ${counted(result.value.expectedRolls, "roll")} to finish.`
        )}
        <Link href={editorPath()} className="link block w-fit py-0.5">
          Make a board of your own
        </Link>
      </p>
    </div>
  );
}

export default function Options({ value, onChange }: OptionsProps<SnakesOptions>): ReactNode {
  const { board: given = "classic", turnSeconds = 30 } = value;
  // A link may leave out either list.
  const board = typeof given === "string" ? given : { ...boardOf(given.size, []), ...given };
  const rules = { ...DEFAULT_RULES, ...value.rules };
  const unranked = whyUnranked({ board, rules });
  const [brought] = useState<Offer[]>(typeof board === "string" ? [] : [{ label: board.name || "Custom", board }]);
  const saved = (useSavedBoards() ?? []).map(({ name, ...design }) => ({
    label: name,
    board: { name, ...design.board },
    rules: design.rules,
  }));
  const keyOf = (offer: Pick<Offer, "board">): string =>
    typeof offer.board === "string" ? offer.board : JSON.stringify([offer.board.name, layoutOf(offer.board)]);
  const offers = new Map<string, Offer>([...PRESET_OFFERS, ...brought, ...saved].map((offer) => [keyOf(offer), offer]));

  return (
    <>
      <Choice
        label="Board"
        options={[...offers].map(([key, { label }]) => ({ value: key, label: shortened(label) }))}
        value={keyOf({ board })}
        onChange={(key) =>
          onChange({ ...value, board: offers.get(key)?.board, rules: offers.get(key)?.rules ?? rules })
        }
      />
      <Preview board={layoutOf(board)} rules={rules} />
      <HouseRules rules={rules} onChange={(chosen) => onChange({ ...value, rules: chosen })} />
      <p role="status" className="text-sm text-soft">
        {unranked ? `Unranked: ${unranked}.` : "Only a preset board with no house rules can be ranked."}
      </p>
      <TurnLimit
        hint="When it runs out, the die is rolled for you."
        value={turnSeconds}
        onChange={(chosen) => onChange({ ...value, turnSeconds: chosen })}
      />
    </>
  );
}
