import type { ReactNode } from "react";
import { Choice } from "../_components/Choice";

const DAY = 86_400;

const LIMITS = [
  ...[15, 30].map((value) => ({ value, label: `${value} s` })),
  ...[1, 2, 3, 10].map((minutes) => ({ value: minutes * 60, label: `${minutes} min` })),
  ...[1, 3, 7].map((days) => ({ value: days * DAY, label: days === 1 ? "1 day" : `${days} days` })),
];

export function TurnLimit({
  hint,
  ...choice
}: {
  hint?: string;
  value: number;
  onChange: (seconds: number) => void;
}): ReactNode {
  const slow = "A slow game: come and go as you like. Your inbox says when it is your turn.";
  return <Choice label="Time for a turn" options={LIMITS} hint={choice.value >= DAY ? slow : hint} {...choice} />;
}
