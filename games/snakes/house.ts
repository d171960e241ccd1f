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

interface Wording {
  title: string;
  explanation: string;
}

export const OVERSHOOTS: Record<Overshoot, Wording> = {
  stay: { title: "Stay", explanation: "A roll past the last square leaves you where you are." },
  bounce: { title: "Bounce back", explanation: "You walk to the last square, and back by what is left." },
  win: { title: "Win", explanation: "Any roll that reaches the last square or passes it wins." },
};

export const SWITCHES: Record<Switch, Wording> = {
  sixAgain: { title: "A six rolls again", explanation: "Move your six, then take another roll." },
  threeSixes: { title: "Three sixes lose the turn", explanation: "The third six in a row is not moved." },
  entryRoll: { title: "A 1 or 6 to enter", explanation: "You wait off the board until you roll one." },
  twoDice: { title: "Two dice", explanation: "A double counts as a six. Within six of the end, roll one." },
  sendBack: { title: "Send rivals back", explanation: "Land on a rival, and they return to the start." },
  playOn: { title: "Play on for places", explanation: "After the winner, the rest race for second and third." },
};

/** The titles of the rules that differ from the default. */
export function houseRulesOf(rules: Rules): string[] {
  const overshoot = { stay: [], bounce: ["Bounce back"], win: ["Overshoot wins"] }[rules.overshoot];
  return [...overshoot, ...SWITCH_IDS.filter((id) => rules[id]).map((id) => SWITCHES[id].title)];
}
