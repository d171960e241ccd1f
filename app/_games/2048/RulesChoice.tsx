import type { ReactNode } from "react";
import { LEVEL_IDS, levelTitle, SPAWN_IDS, SPAWNS, type Rules } from "@/games/2048/levels";
import { Choice } from "../../_ui/Choice";

export const LEVEL_OPTIONS = LEVEL_IDS.map((level) => ({ value: level, label: levelTitle(level) }));

const SPAWN_OPTIONS = SPAWN_IDS.map((spawn) => ({ value: spawn, label: SPAWNS[spawn].name }));

export function RulesChoice({ value, onChange }: { value: Rules; onChange: (rules: Rules) => void }): ReactNode {
  return (
    <>
      <Choice
        label="Level"
        options={LEVEL_OPTIONS}
        value={value.level}
        onChange={(level) => onChange({ ...value, level })}
      />
      <Choice
        label="New tiles"
        hint="Classic brings a 4 one time in ten."
        options={SPAWN_OPTIONS}
        value={value.spawn}
        onChange={(spawn) => onChange({ ...value, spawn })}
      />
    </>
  );
}
