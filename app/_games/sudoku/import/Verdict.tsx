import { Link2, Printer } from "lucide-react";
import Link from "next/link";
import { useEffect, useState, type ReactNode } from "react";
import { levelOf, type Grade } from "@/games/sudoku/engine/grade";
import { gridOf } from "@/games/sudoku/grid";
import { LEVEL_NAMES } from "@/games/sudoku/levels";
import { aboutSudoku } from "../../../_catalog/sudoku";
import { copyWithNotice, useShareUrl } from "../../../_lib/share";
import { useStartSolo } from "../../../_lib/start";
import { Button } from "../../../_ui/Button";
import { importPath } from "../paths";
import { useSoloChoice } from "../useSoloChoice";

const LOBBIES = ["sudoku-race", "sudoku-coop", "sudoku-turns"];

/** The hardest puzzles take seconds to grade, so that is done beside the page. Null meanwhile. */
function useGrade(puzzle: string): Grade | null {
  const [graded, setGraded] = useState<Grade | null>(null);
  useEffect(() => {
    const worker = new Worker(new URL("./grader.ts", import.meta.url));
    worker.onmessage = ({ data }: MessageEvent<Grade>) => setGraded(data);
    worker.postMessage(puzzle);
    return () => worker.terminate();
  }, [puzzle]);
  return graded;
}

/** A playable puzzle's level, and what can be done with it. Give it the puzzle as its key. */
export function Verdict({ puzzle }: { puzzle: string }): ReactNode {
  const [level] = useState(() => levelOf(gridOf(puzzle)));
  const graded = useGrade(puzzle);
  const [{ showMistakes }] = useSoloChoice();
  const { start, pending } = useStartSolo();
  const shareUrl = useShareUrl();
  const options = encodeURIComponent(JSON.stringify({ level, puzzle }));

  return (
    <section aria-label="This puzzle" className="card grid gap-3 p-4">
      <div role="status">
        <h2 className="text-2xl">
          {LEVEL_NAMES[level]}
          {graded && `, rated ${graded.rating.toFixed(1)}`}
        </h2>
        <p className="text-sm text-soft">
          {puzzle.replaceAll("0", "").length} givens and one solution. Any match on it is unranked.
        </p>
      </div>
      <Button
        className="primary min-h-12 text-lg"
        busy={pending}
        onClick={() => start("sudoku-solo", { puzzle, showMistakes })}
      >
        Play it alone
      </Button>
      <div role="group" aria-label="Play it in a lobby" className="flex items-center gap-1.5 text-sm">
        <span className="mr-1 text-soft">In a lobby</span>
        {LOBBIES.map((mode) => (
          <Link key={mode} href={`/lobbies/new?mode=${mode}&options=${options}`} className="button flex-1 px-2">
            {aboutSudoku.modes[mode].title}
          </Link>
        ))}
      </div>
      <div className="flex gap-1.5 text-sm">
        <button className="button flex-1" onClick={() => void copyWithNotice(shareUrl(importPath(puzzle)), "Link")}>
          <Link2 aria-hidden /> Copy link
        </button>
        <button className="button flex-1" onClick={() => print()}>
          <Printer aria-hidden /> Print
        </button>
      </div>
      <div>
        <h3 className="mb-1 text-sm font-semibold">Techniques, easiest first</h3>
        <ul aria-label="Techniques" className="flex flex-wrap gap-1">
          {(graded?.techniques ?? ["working them out…"]).map((technique) => (
            <li key={technique} className="tag">
              {technique}
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
