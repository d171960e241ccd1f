import type { ReactNode } from "react";
import { LEVEL_NAMES, LEVELS } from "@/games/sudoku/levels";
import type { TurnsOptions as Options } from "@/games/sudoku/turns/mode";
import { TURN_SECONDS } from "@/games/sudoku/turns/terms";
import { Choice } from "../../_components/Choice";
import { TurnLimit } from "../../_lobby/TurnLimit";
import type { OptionsProps } from "../screens";

const LAST_CELL = [
  { value: false, label: "Highest score" },
  { value: true, label: "Strict turns" },
];

export default function TurnsOptions({ value, onChange }: OptionsProps<Options>): ReactNode {
  const { level = "easy", turnSeconds = TURN_SECONDS[level], strictTurns = false } = value;
  return (
    <>
      <Choice
        label="Level"
        options={LEVELS.map((id) => ({ value: id, label: LEVEL_NAMES[id] }))}
        value={level}
        onChange={(chosen) => onChange({ ...value, level: chosen })}
      />
      <TurnLimit value={turnSeconds} onChange={(chosen) => onChange({ ...value, turnSeconds: chosen })} />
      <Choice
        label="Who gets the last cell"
        hint="Whoever fills the last cell wins."
        options={LAST_CELL}
        value={strictTurns}
        onChange={(chosen) => onChange({ ...value, strictTurns: chosen })}
      />
    </>
  );
}
