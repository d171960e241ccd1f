import { Link2, Printer } from "lucide-react";
import { useTranslations } from "next-intl";
import Link from "next/link";
import { useEffect, useState, type ReactNode } from "react";
import { levelOf, type Grade } from "@/games/sudoku/engine/grade";
import { gridOf } from "@/games/sudoku/grid";
import { techniqueTitle } from "@/games/sudoku/techniques";
import { aboutSudoku } from "../../../_catalog/sudoku";
import { copyWithNotice, useShareUrl } from "../../../_lib/share";
import { useStartSolo } from "../../../_lib/start";
import { useFormat } from "../../../_text/useFormat";
import { Button } from "../../../_ui/Button";
import { importPath } from "../paths";
import { useSoloChoice } from "../useSoloChoice";

const LOBBY_MODES = ["sudoku-race", "sudoku-coop", "sudoku-turns"];

/** The hardest puzzles take seconds to grade, so that is done in a worker. Null meanwhile. */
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
  const t = useTranslations("sudoku.import.verdict");
  const levels = useTranslations("sudoku.about.levels");
  const format = useFormat();
  const [level] = useState(() => levelOf(gridOf(puzzle)));
  const levelName = levels(level);
  const graded = useGrade(puzzle);
  const [{ showMistakes }] = useSoloChoice();
  const { start, pending } = useStartSolo();
  const shareUrl = useShareUrl();
  const options = encodeURIComponent(JSON.stringify({ level, puzzle }));

  return (
    <section aria-label={t("label")} className="card grid gap-3 p-4">
      <div role="status">
        <h2 className="text-2xl">{graded ? t("rated", { level: levelName, rating: graded.rating }) : levelName}</h2>
        <p className="text-sm text-soft">{t("givens", { count: puzzle.replaceAll("0", "").length })}</p>
      </div>
      <Button
        className="primary min-h-12 text-lg"
        busy={pending}
        onClick={() => start("sudoku-solo", { puzzle, showMistakes })}
      >
        {t("playAlone")}
      </Button>
      <div role="group" aria-label={t("playInLobby")} className="flex flex-wrap items-center gap-1.5 text-sm">
        <span className="me-1 text-soft">{t("inLobby")}</span>
        {LOBBY_MODES.map((mode) => (
          <Link key={mode} href={`/lobbies/new?mode=${mode}&options=${options}`} className="button flex-1 px-2">
            {format.phrase(aboutSudoku.modes[mode].title)}
          </Link>
        ))}
      </div>
      <div className="flex gap-1.5 text-sm">
        <button className="button flex-1" onClick={() => void copyWithNotice(shareUrl(importPath(puzzle)), "link")}>
          <Link2 aria-hidden /> {t("copyLink")}
        </button>
        <button className="button flex-1" onClick={() => print()}>
          <Printer aria-hidden /> {t("print")}
        </button>
      </div>
      <div>
        <h3 className="mb-1 text-sm font-semibold">{t("techniquesHeading")}</h3>
        <ul aria-label={t("techniques")} className="flex flex-wrap gap-1">
          {!graded && <li className="tag">{t("grading")}</li>}
          {graded?.techniques.map((technique) => (
            <li key={technique} className="tag">
              {format.phrase(techniqueTitle(technique))}
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
