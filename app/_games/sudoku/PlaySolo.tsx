import clsx from "clsx";
import { Flag, Pause, Play, RotateCcw } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { LEVEL_NAMES } from "@/games/sudoku/levels";
import type { SoloAction, SoloEvent } from "@/games/sudoku/solo/mode";
import type { SheetView } from "@/games/sudoku/writing";
import { counted, formatDuration } from "../../_lib/format";
import { trpc } from "../../_lib/trpc";
import { useGameKeys } from "../../_lib/useGameKeys";
import { Layout } from "../../_match/Layout";
import { PausedCard } from "../../_match/Pause";
import { SeedButton } from "../../_match/Seed";
import { Timer } from "../../_match/Timer";
import { useResultCard } from "../../_match/useResultCard";
import { logLines } from "../../_match/words";
import { Confirm } from "../../_ui/Confirm";
import type { PlayProps } from "../screens";
import { Keys } from "./board/Keys";
import { Ending, penaltyMs } from "./Ending";
import { soloLook } from "./looks";
import { useSheet } from "./useSheet";
import { MISTAKE_PRICE, narrateSolo } from "./words";

type Props = PlayProps<SheetView, SoloAction, SoloEvent>;

function progress({ match, view }: Props["session"]): string {
  const left = view.cells.filter((digit) => digit === 0).length;
  const penalty = penaltyMs(match, view);
  const full = match.outcome?.results.at(0)?.won ? "Solved" : "Board full";
  const parts = [
    match.status === "paused" ? "Paused" : left === 0 ? full : `${counted(left, "cell")} left`,
    view.mistakesShown > 0 &&
      `${counted(view.mistakesShown, "mistake")}${penalty > 0 ? ` (+${formatDuration(penalty)})` : ""}`,
    match.unranked !== null && `Unranked: ${match.unranked}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

export default function PlaySolo({ session }: Props): ReactNode {
  const { match, view, entries, receivedAt, refresh, drained } = session;
  const { id, status, daily } = match;
  const [{ name, mine, usedMs, timed }] = match.seats;
  const router = useRouter();
  const { desk, news, ...stage } = useSheet(session, {
    lookOf: (cell, cells) => soloLook(view, cell, cells),
    price: MISTAKE_PRICE,
  });
  const [question, setQuestion] = useState<"restart" | "give up" | null>(null);
  const resultCard = useResultCard();
  const pause = trpc.match.pause.useMutation({ onSuccess: refresh });
  const resume = trpc.match.resume.useMutation({ onSuccess: refresh });
  const resign = trpc.match.resign.useMutation({ onSuccess: refresh });
  const restart = trpc.match.restart.useMutation({ onSuccess: (fresh) => router.replace(`/matches/${fresh.id}`) });
  const playing = mine && status !== "finished";
  const title = `${daily ? "Daily " : ""}${LEVEL_NAMES[view.level]}`;

  const focusBoard = (): void => desk.selection.set([...desk.selection.cells]);

  function togglePause(): void {
    if (status === "playing") return void drained().then(() => pause.mutate({ id }));
    resume.mutate({ id });
    focusBoard();
  }

  useGameKeys(({ key, repeat }) => {
    const used = playing && key.toLowerCase() === "p";
    if (used && !repeat) togglePause();
    return used;
  });

  return (
    <Layout
      {...stage}
      controlsHeight="7rem"
      above={
        <div className="card px-3 py-1.5 roomy:p-4">
          <title>{`${status === "playing" ? title : status === "paused" ? "Paused" : "Game over"} · Sudoku`}</title>
          <div className="flex items-baseline justify-between gap-3">
            <h2 className="truncate text-xl wide:text-2xl">
              {mine ? (
                title
              ) : (
                <>
                  <bdi>{name}</bdi>: {title}
                </>
              )}
            </h2>
            <p role="timer" aria-label="Time" className="text-xl font-bold wide:text-2xl">
              <Timer ms={usedMs} since={timed ? receivedAt : null} />
            </p>
          </div>
          <p
            role="status"
            className={clsx(
              "truncate text-[0.8125rem] wide:mt-1 wide:h-10 wide:text-sm wide:whitespace-normal",
              news ? "font-semibold text-danger" : "text-soft",
            )}
          >
            {news ?? progress(session)}
          </p>
          <p aria-live="polite" className="sr-only">
            {logLines(match, entries.slice(-1), narrateSolo).at(-1)?.text}
          </p>
        </div>
      }
      overlay={
        status === "paused" ? (
          <PausedCard
            session={session}
            note="The board is hidden, but the clock runs on: a ranked time includes its pauses."
            onResume={focusBoard}
          />
        ) : (
          status === "finished" &&
          !resultCard.dismissed && <Ending match={match} view={view} onDismiss={resultCard.dismiss} />
        )
      }
      below={
        <>
          <div className="flex gap-1.5 roomy:flex-wrap">
            {playing && (
              <>
                <button className="button action" onClick={togglePause}>
                  {status === "paused" ? <Play aria-hidden /> : <Pause aria-hidden />}{" "}
                  {status === "paused" ? "Resume" : "Pause"}
                </button>
                {!daily && (
                  <button className="button action" onClick={() => setQuestion("restart")}>
                    <RotateCcw aria-hidden /> New puzzle
                  </button>
                )}
                <button className="button action" onClick={() => setQuestion("give up")}>
                  <Flag aria-hidden /> Give up
                </button>
              </>
            )}
            {status === "finished" && resultCard.button}
            <SeedButton match={match} className="button px-2.5" />
          </div>
          <div className="hidden gap-3 px-1 roomy:grid">
            <Keys />
            <Link href="/games/sudoku/how-to-play" className="link text-sm text-soft">
              How to play
            </Link>
          </div>
          {question === "restart" && (
            <Confirm
              title="Start a new puzzle?"
              yes="New puzzle"
              onYes={() => restart.mutate({ id, options: { level: view.level, showMistakes: view.showMistakes } })}
              onClose={() => setQuestion(null)}
            >
              You get a fresh one of the same level. This one closes with no time and no loss.
            </Confirm>
          )}
          {question === "give up" && (
            <Confirm
              title="Give up this puzzle?"
              yes="Give up"
              onYes={() => resign.mutate({ id })}
              onClose={() => setQuestion(null)}
            >
              It counts as not solved{daily && ", and there is no second try at today’s"}.
            </Confirm>
          )}
        </>
      }
    />
  );
}
