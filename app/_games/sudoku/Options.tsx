import Link from "next/link";
import type { ReactNode } from "react";
import type { CoopOptions } from "@/games/sudoku/coop/mode";
import type { PuzzleOptions } from "@/games/sudoku/deal";
import { LEVEL_NAMES } from "@/games/sudoku/levels";
import type { RaceOptions } from "@/games/sudoku/race/mode";
import { GRACE_MINUTES, RACE_MINUTES } from "@/games/sudoku/race/terms";
import type { TurnsOptions } from "@/games/sudoku/turns/mode";
import { TURN_SECONDS } from "@/games/sudoku/turns/terms";
import { TurnLimit } from "../../_lobby/TurnLimit";
import { Choice } from "../../_ui/Choice";
import { Toggle } from "../../_ui/Toggle";
import type { OptionsProps } from "../screens";
import { LevelChoice } from "./LevelChoice";
import { importPath } from "./paths";

const LAST_CELL = [
  { value: false, label: "Highest score" },
  { value: true, label: "Strict turns" },
];

const LIMITS = [5, 10, 15, 20, 40, 60].map((minutes) => ({ value: minutes, label: `${minutes} min` }));

function Puzzle<Options extends PuzzleOptions>({ value, onChange }: OptionsProps<Options>): ReactNode {
  const { level = "easy", puzzle } = value;
  if (!puzzle) return <LevelChoice value={level} onChange={(chosen) => onChange({ ...value, level: chosen })} />;
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
      <p className="font-semibold">
        <Link href={importPath(puzzle)} className="link">
          Your own puzzle
        </Link>{" "}
        ({LEVEL_NAMES[level]}, unranked)
      </p>
      <button type="button" className="button text-sm" onClick={() => onChange({ ...value, puzzle: undefined })}>
        Use a new puzzle instead
      </button>
    </div>
  );
}

export function TurnsChoices({ value, onChange, oneDevice }: OptionsProps<TurnsOptions>): ReactNode {
  const { level = "easy", turnSeconds, strictTurns = false } = value;
  return (
    <>
      <Puzzle value={value} onChange={onChange} />
      <TurnLimit
        value={turnSeconds}
        defaultSeconds={TURN_SECONDS[level]}
        oneDevice={oneDevice}
        onChange={(chosen) => onChange({ ...value, turnSeconds: chosen })}
      />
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

export function RaceChoices({ value, onChange }: OptionsProps<RaceOptions>): ReactNode {
  const { level = "easy", minutes = RACE_MINUTES[level] } = value;
  return (
    <>
      <Puzzle value={value} onChange={onChange} />
      <Choice
        label="Time limit"
        hint={`Once somebody has finished, the rest have ${GRACE_MINUTES} minutes.`}
        options={LIMITS}
        value={minutes}
        onChange={(chosen) => onChange({ ...value, minutes: chosen })}
      />
    </>
  );
}

export function CoopChoices({ value, onChange }: OptionsProps<CoopOptions>): ReactNode {
  return (
    <>
      <Puzzle value={value} onChange={onChange} />
      <Toggle
        label="Show mistakes"
        hint="A wrong digit is marked at once."
        checked={value.showMistakes ?? false}
        onChange={(showMistakes) => onChange({ ...value, showMistakes })}
      />
    </>
  );
}
