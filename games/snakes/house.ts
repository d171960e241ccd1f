import { phrase, type Phrase } from "@/messages/phrase";

export const OVERSHOOT_IDS = ["stay", "bounce", "win"] as const;

export type Overshoot = (typeof OVERSHOOT_IDS)[number];

export const SWITCH_IDS = ["sixAgain", "threeSixes", "entryRoll", "twoDice", "sendBack", "playOn"] as const;

export type Switch = (typeof SWITCH_IDS)[number];

export type Rules = { overshoot: Overshoot } & Record<Switch, boolean>;

export const DEFAULT_RULES: Rules = {
  overshoot: "stay",
  sixAgain: false,
  threeSixes: false,
  entryRoll: false,
  twoDice: false,
  sendBack: false,
  playOn: false,
};

export const TURN_SECONDS = 30;

/** The rules that differ from the default, as a summary names them. */
export function houseRulesOf(rules: Rules): Phrase[] {
  const overshoot = rules.overshoot === "stay" ? [] : [rules.overshoot];
  const changed = [...overshoot, ...SWITCH_IDS.filter((id) => rules[id])];
  return changed.map((id) => phrase(`snakes.about.summary.houseRules.${id}`));
}
