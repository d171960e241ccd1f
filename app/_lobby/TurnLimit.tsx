import type { ReactNode } from "react";
import { Choice } from "../_components/Choice";

const LIMITS = [15, 30, 60, 120, 180, 600].map((seconds) => ({
  value: seconds,
  label: seconds < 60 ? `${seconds} s` : `${seconds / 60} min`,
}));

export function TurnLimit(props: { hint?: string; value: number; onChange: (seconds: number) => void }): ReactNode {
  return <Choice label="Time for a turn" options={LIMITS} {...props} />;
}
