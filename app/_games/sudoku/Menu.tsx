import { keepPreviousData } from "@tanstack/react-query";
import { ClipboardPaste } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { LEVEL_NAMES, type Level } from "@/games/sudoku/levels";
import { timesBoard } from "@/games/sudoku/solo/terms";
import { Button } from "../../_components/Button";
import { RankingTable } from "../../_components/RankingTable";
import { Toggle } from "../../_components/Toggle";
import { useHydrated } from "../../_lib/browser";
import { messageOf, trpc } from "../../_lib/trpc";
import { useStartSolo } from "../../_lib/start";
import { LevelChoice } from "./LevelChoice";
import { importPath } from "./paths";
import { useSoloChoice } from "./useSoloChoice";
import { MISTAKE_PRICE } from "./words";

function BestTimes({ level }: { level: Level }): ReactNode {
  const { data: page, error } = trpc.ranking.list.useQuery(
    { board: timesBoard(level), limit: 5 },
    { placeholderData: keepPreviousData },
  );
  return (
    <section aria-label="Best times" className="grid min-h-44 min-w-0 grid-cols-1 content-start gap-3 text-sm">
      <h2 className="text-2xl">Best times: {LEVEL_NAMES[level]}</h2>
      {error && (
        <p role="alert" className="text-danger">
          {messageOf(error)}
        </p>
      )}
      {page && <RankingTable page={page} empty="No times yet. Solve a puzzle without a hint to take first place." />}
    </section>
  );
}

export default function Menu(): ReactNode {
  const hydrated = useHydrated();
  const [choice, setChoice] = useSoloChoice();
  const { start, pending } = useStartSolo();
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
        <p className="text-center text-sm text-soft">A hint or your own puzzle makes a game unranked.</p>
      </fieldset>
      <BestTimes level={choice.level} />
    </div>
  );
}
