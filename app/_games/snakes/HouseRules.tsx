import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { OVERSHOOT_IDS, SWITCH_IDS, type Rules, type Switch } from "@/games/snakes/house";
import { Choice } from "../../_ui/Choice";
import { Toggle } from "../../_ui/Toggle";

/** Three sixes in one turn need a six to roll again, so each of those switches may take the other along. */
function switched(rules: Rules, id: Switch, on: boolean): Rules {
  if (id === "threeSixes" && on) return { ...rules, sixAgain: true, threeSixes: true };
  if (id === "sixAgain" && !on) return { ...rules, sixAgain: false, threeSixes: false };
  return { ...rules, [id]: on };
}

export function HouseRules({ rules, onChange }: { rules: Rules; onChange: (rules: Rules) => void }): ReactNode {
  const t = useTranslations("snakes.shared");
  const titles = useTranslations("snakes.about.summary.houseRules");
  return (
    <>
      <Choice
        label={t("rulesChoice.overshoot")}
        hint={t(`overshoots.${rules.overshoot}.explanation`)}
        options={OVERSHOOT_IDS.map((value) => ({ value, label: t(`overshoots.${value}.title`) }))}
        value={rules.overshoot}
        onChange={(overshoot) => onChange({ ...rules, overshoot })}
      />
      <div role="group" aria-label={t("rulesChoice.switches")} className="grid gap-2.5">
        {SWITCH_IDS.map((id) => (
          <Toggle
            key={id}
            label={titles(id)}
            hint={t(`switches.${id}.explanation`)}
            checked={rules[id]}
            onChange={(on) => onChange(switched(rules, id, on))}
          />
        ))}
      </div>
    </>
  );
}
