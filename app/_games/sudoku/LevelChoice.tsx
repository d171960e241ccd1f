import type { ReactNode } from "react";
import { LEVEL_NAMES, LEVELS, type Level } from "@/games/sudoku/levels";
import { Choice } from "../../_ui/Choice";

const LEVEL_NEEDS: Record<Level, string> = {
  easy: "Every digit can be found by scanning a box.",
  medium: "Needs rows, columns and simple pairs, but no notes.",
  hard: "Needs notes: pairs, triples, fish or wings.",
  diabolical: "Needs quads, jellyfish or chains.",
};

const OPTIONS = LEVELS.map((level) => ({ value: level, label: LEVEL_NAMES[level] }));

export function LevelChoice({ value, onChange }: { value: Level; onChange: (level: Level) => void }): ReactNode {
  return <Choice label="Level" hint={LEVEL_NEEDS[value]} options={OPTIONS} value={value} onChange={onChange} />;
}
