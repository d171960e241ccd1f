import type { Level } from "@/games/sudoku/levels";
import { useStored } from "../../_lib/useStored";

interface SoloChoice {
  level: Level;
  showMistakes: boolean;
}

const FIRST_CHOICE: SoloChoice = { level: "easy", showMistakes: false };

/** The options of the player's last solo game. */
export function useSoloChoice(): [SoloChoice, (choice: SoloChoice) => void] {
  return useStored("sudoku-solo", FIRST_CHOICE);
}
