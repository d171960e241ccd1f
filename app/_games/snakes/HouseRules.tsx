import type { ReactNode } from "react";
import { OVERSHOOT_IDS, OVERSHOOTS, SWITCH_IDS, SWITCHES, type Rules, type Switch } from "@/games/snakes/house";
import { Choice } from "../../_ui/Choice";
import { Toggle } from "../../_ui/Toggle";

const OVERSHOOT_OPTIONS = OVERSHOOT_IDS.map((value) => ({ value, label: OVERSHOOTS[value].title }));

/** Three sixes in one turn need a six to roll again, so each of those switches may take the other along. */
function switched(rules: Rules, id: Switch, on: boolean): Rules {
  if (id === "threeSixes" && on) return { ...rules, sixAgain: true, threeSixes: true };
  if (id === "sixAgain" && !on) return { ...rules, sixAgain: false, threeSixes: false };
  return { ...rules, [id]: on };
}

export function HouseRules({ rules, onChange }: { rules: Rules; onChange: (rules: Rules) => void }): ReactNode {
  return (
    <>
      <Choice
        label="Past the last square"
        hint={OVERSHOOTS[rules.overshoot].explanation}
        options={OVERSHOOT_OPTIONS}
        value={rules.overshoot}
        onChange={(overshoot) => onChange({ ...rules, overshoot })}
      />
      <div role="group" aria-label="House rules" className="grid gap-2.5">
        {SWITCH_IDS.map((id) => (
          <Toggle
            key={id}
            label={SWITCHES[id].title}
            hint={SWITCHES[id].explanation}
            checked={rules[id]}
            onChange={(on) => onChange(switched(rules, id, on))}
          />
        ))}
      </div>
    </>
  );
}
