import type { ReactNode } from "react";
import { RACE_SECONDS, RACE_TARGETS, targetsOf } from "@/games/2048/levels";
import type { RaceOptions as Options } from "@/games/2048/race";
import { Choice } from "../../_ui/Choice";
import type { OptionsProps } from "../screens";
import { RulesChoice } from "./RulesChoice";

const TIMES = [1, 2, 3, 5, 10, 20, 60].map((minutes) => ({ value: minutes * 60, label: `${minutes} min` }));

export default function RaceOptions({ value, onChange }: OptionsProps<Options>): ReactNode {
  const { level = "medium", spawn = "twos", target = RACE_TARGETS[level], seconds = RACE_SECONDS } = value;
  const targets = targetsOf(level).map((tile) => ({ value: tile, label: String(tile) }));
  return (
    <>
      <RulesChoice
        value={{ level, spawn }}
        onChange={(rules) => {
          const fits = !value.target || targetsOf(rules.level).includes(value.target);
          onChange({ ...value, ...rules, target: fits ? value.target : undefined });
        }}
      />
      <Choice
        label="Target tile"
        hint="The first to make it wins. If nobody has when time is up, the highest score does."
        options={[...targets, { value: 0, label: "None" }]}
        value={target ?? 0}
        onChange={(tile) => onChange({ ...value, target: tile || null })}
      />
      <Choice
        label="Time"
        options={TIMES}
        value={seconds}
        onChange={(chosen) => onChange({ ...value, seconds: chosen })}
      />
    </>
  );
}
