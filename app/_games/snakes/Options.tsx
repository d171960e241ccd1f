import Link from "next/link";
import { useState, type ReactNode } from "react";
import { boardOf, SEATS, type Board } from "@/games/snakes/board";
import { DEFAULT_RULES, TURN_SECONDS, type Rules } from "@/games/snakes/house";
import type { SnakesOptions } from "@/games/snakes/options";
import { layoutOf, PRESET_IDS, PRESETS, whyUnranked } from "@/games/snakes/presets";
import { counted } from "../../_lib/format";
import { TurnLimit } from "../../_lobby/TurnLimit";
import { Choice } from "../../_ui/Choice";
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

const keyOf = (board: Offer["board"]): string =>
  typeof board === "string" ? board : JSON.stringify([board.name, board.size, board.snakes, board.ladders]);

/** Boards of one name are numbered. */
function labelsOf(offers: Offer[]): string[] {
  return offers.map(({ label }, index) => {
    const before = offers.slice(0, index).filter((other) => other.label === label).length;
    return before === 0 ? label : `${label} (${before + 1})`;
  });
}

export default function Options({ value, onChange, oneDevice }: OptionsProps<SnakesOptions>): ReactNode {
  const { board: given = "classic", turnSeconds } = value;
  // A link may leave out either list.
  const board = typeof given === "string" ? given : { ...boardOf(given.size, []), ...given };
  const rules = { ...DEFAULT_RULES, ...value.rules };
  const unranked = whyUnranked({ board, rules });
  const [brought] = useState<Offer[]>(
    typeof board === "string" ? [] : [{ label: board.name || "Custom", board, rules }],
  );
  const [presetRules, setPresetRules] = useState(DEFAULT_RULES);
  const [picked, setPicked] = useState<number | null>(null);
  const saved = (useSavedBoards() ?? []).map(({ name, ...design }) => ({
    label: name,
    board: { name, ...design.board },
    rules: design.rules,
  }));
  const unsaved = brought.filter((offer) => !saved.some((other) => keyOf(other.board) === keyOf(offer.board)));
  const offers: Offer[] = [...PRESET_OFFERS, ...unsaved, ...saved];
  // Copies of a board may differ in their rules alone.
  const fitting = offers.flatMap((offer, index) => (keyOf(offer.board) === keyOf(board) ? [index] : []));

  /** A board brings its own rules, and the presets get back those that were set for them. */
  function choose(index: number): void {
    const forPresets = typeof board === "string" ? rules : presetRules;
    setPresetRules(forPresets);
    setPicked(index);
    onChange({ ...value, board: offers[index].board, rules: offers[index].rules ?? forPresets });
  }

  return (
    <>
      <div className="[&_label]:max-w-full [&_label]:py-1 [&_label]:wrap-anywhere [&_label]:whitespace-normal">
        <Choice
          label="Board"
          options={labelsOf(offers).map((label, index) => ({ value: index, label }))}
          value={fitting.find((index) => index === picked) ?? fitting[0]}
          onChange={choose}
        />
      </div>
      <Preview board={layoutOf(board)} rules={rules} />
      <HouseRules rules={rules} onChange={(chosen) => onChange({ ...value, rules: chosen })} />
      <p role="status" className="text-sm text-soft">
        {unranked ? `Unranked: ${unranked}.` : "Only a preset board with no house rules can be ranked."}
      </p>
      <TurnLimit
        hint="When it runs out, the die is rolled for you."
        value={turnSeconds}
        defaultSeconds={TURN_SECONDS}
        oneDevice={oneDevice}
        onChange={(chosen) => onChange({ ...value, turnSeconds: chosen })}
      />
    </>
  );
}
