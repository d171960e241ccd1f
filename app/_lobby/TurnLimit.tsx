import type { ReactNode } from "react";
import { Choice } from "../_ui/Choice";

const DAY = 86_400;

const LIMITS = [
  ...[15, 30].map((value) => ({ value, label: `${value} s` })),
  ...[1, 2, 3, 10].map((minutes) => ({ value: minutes * 60, label: `${minutes} min` })),
  ...[1, 3, 7].map((days) => ({ value: days * DAY, label: days === 1 ? "1 day" : `${days} days` })),
];

const NO_LIMIT = { value: 0, label: "No limit" };

interface Props {
  /** What happens when the time runs out. */
  hint?: string;
  /** Unset until a limit is chosen, since the default depends on who takes the seats. */
  value: number | null | undefined;
  defaultSeconds: number;
  oneDevice?: boolean;
  onChange: (seconds: number | undefined) => void;
}

export function TurnLimit({ hint, value, defaultSeconds, oneDevice, onChange }: Props): ReactNode {
  const shown = value ?? (oneDevice ? NO_LIMIT.value : defaultSeconds);
  const usual = LIMITS.find((limit) => limit.value === defaultSeconds)?.label ?? `${defaultSeconds} s`;
  const unlimited = `The match waits as long as you like. It is ${usual} a turn if anyone joins from another device.`;
  const slow = "A slow game: come and go as you like. Your inbox says when it is your turn.";
  return (
    <Choice
      label="Time for a turn"
      options={oneDevice ? [NO_LIMIT, ...LIMITS] : LIMITS}
      hint={shown === NO_LIMIT.value ? unlimited : shown >= DAY ? slow : hint}
      value={shown}
      onChange={(chosen) => onChange(chosen === NO_LIMIT.value ? undefined : chosen)}
    />
  );
}
