import { ClipboardPaste } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { LEVEL_NAMES } from "@/games/sudoku/levels";
import { timesBoard } from "@/games/sudoku/solo/terms";
import { useHydrated } from "../../_lib/browser";
import { useStartSolo } from "../../_lib/start";
import { useViewer } from "../../_lib/viewer";
import { UnfinishedOfGame } from "../../_match-lists/UnfinishedOfGame";
import { Leaders } from "../../_rankings/Leaders";
import { Button } from "../../_ui/Button";
import { Toggle } from "../../_ui/Toggle";
import { LevelChoice } from "./LevelChoice";
import { importPath } from "./paths";
import { useSoloChoice } from "./useSoloChoice";
import { MISTAKE_PRICE } from "./words";

export default function Menu(): ReactNode {
  const hydrated = useHydrated();
  const [choice, setChoice] = useSoloChoice();
  const { start, pending } = useStartSolo();
  const member = useViewer()?.guest === false;
  return (
    <div className="grid items-start gap-8 md:grid-cols-[26rem_1fr]">
      <fieldset disabled={!hydrated} aria-label="Play alone" className="card grid min-w-0 gap-3 p-4 sm:p-5">
        <LevelChoice value={choice.level} onChange={(level) => setChoice({ ...choice, level })} />
        <Toggle
          label="Show mistakes"
          hint={MISTAKE_PRICE}
          checked={choice.showMistakes}
          onChange={(showMistakes) => setChoice({ ...choice, showMistakes })}
        />
        <Button className="primary min-h-12 text-lg" busy={pending} onClick={() => start("sudoku-solo", choice)}>
          New puzzle
        </Button>
        <Link href={importPath()} className="button min-h-12">
          <ClipboardPaste aria-hidden /> Bring your own puzzle
        </Link>
        <p className="text-center text-sm text-soft">
          {member
            ? "A hint or your own puzzle makes a game unranked."
            : "Your times enter the rankings only with an account."}
        </p>
      </fieldset>
      <div className="grid min-w-0 grid-cols-1 gap-6">
        <UnfinishedOfGame game="sudoku" />
        <section aria-label="Best times" className="grid min-h-44 min-w-0 grid-cols-1 content-start gap-3 text-sm">
          <h2 className="text-2xl">Best times: {LEVEL_NAMES[choice.level]}</h2>
          <Leaders
            board={timesBoard(choice.level)}
            limit={5}
            empty={`No times yet. ${member ? "Solve" : "With an account, solve"} a puzzle without a hint to take first place.`}
          />
        </section>
      </div>
    </div>
  );
}
