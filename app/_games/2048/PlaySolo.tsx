import clsx from "clsx";
import { Flag, RotateCcw, Save, Trophy } from "lucide-react";
import Link from "next/link";
import { useState, type ReactNode } from "react";
import { toast } from "sonner";
import type { Direction } from "@/games/2048/board";
import { boardOf, LEVELS, levelTitle } from "@/games/2048/levels";
import type { SoloAction, SoloEvent, SoloView } from "@/games/2048/solo";
import { PlayerLink } from "../../_components/PlayerLink";
import { useGameKeys, useHydrated } from "../../_lib/browser";
import { formatNumber } from "../../_lib/format";
import { trpc } from "../../_lib/trpc";
import { ACTION } from "../../_match/Actions";
import { Layout } from "../../_match/Layout";
import { PausedCard } from "../../_match/Pause";
import { Timer } from "../../_match/Timer";
import type { PlayProps } from "../screens";
import { Board } from "./Board";
import { Ending } from "./Ending";
import { commandOf, useSwipe } from "./input";
import { useCommands } from "./useCommands";
import { useTiles } from "./useTiles";

function Figure({ label, strong, children }: { label: string; strong?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className={clsx("card px-1 py-1.5 text-center wide:py-3", strong && "primary")}>
      <dt className={clsx("text-xs font-semibold", !strong && "text-soft")}>{label}</dt>
      <dd className="text-lg leading-tight font-bold wide:text-2xl">{children}</dd>
    </div>
  );
}

function news({ level, cells, score }: SoloView, best: number | undefined): { text: string; good: boolean } {
  const { goal } = LEVELS[level];
  const texts = [
    best !== undefined && score > best && `New personal best! It was ${formatNumber(best)}.`,
    Math.max(...cells) >= goal && `You made ${goal}!`,
  ].filter(Boolean);
  return texts.length > 0
    ? { text: texts.join(" "), good: true }
    : { text: `Merge equal tiles to make ${goal}.`, good: false };
}

export default function PlaySolo({ session }: PlayProps<SoloView, SoloAction, SoloEvent>): ReactNode {
  const { match, view, seat, act, receivedAt } = session;
  const [{ name, usedMs, timed }] = match.seats;
  const mine = seat !== null;
  const hydrated = useHydrated();
  const tiles = useTiles(session);
  const commands = useCommands(session);
  const [dismissed, setDismissed] = useState(false);
  const best = trpc.ranking.list.useQuery(
    { board: boardOf(view.level, "twos"), limit: 1 },
    { enabled: mine, refetchOnWindowFocus: false },
  ).data?.mine?.value;
  const over = match.status === "finished";
  const ready = hydrated && mine && !over && !commands.busy;

  function move(direction: Direction): void {
    if (!ready || match.status !== "playing") return;
    void act({ type: "slide", direction }).then((refusal) => {
      // Keys typed past the last possible move are no mistake.
      if (refusal && refusal.code !== "match-over") toast.error(refusal.message, { id: "move" });
    });
  }

  const swipe = useSwipe(move);
  useGameKeys((event) => {
    const command = ready ? commandOf(event) : null;
    if (command === "reset" || command === "save") commands[command]();
    else if (command) move(command);
    return command !== null;
  });

  const { text, good } = news(view, best);
  return (
    <Layout
      above={
        <>
          <title>{`${over ? "Game over" : `Score ${formatNumber(view.score)}`} · 2048`}</title>
          <div className="flex items-baseline justify-between gap-3 px-1">
            <h2 className="text-2xl whitespace-nowrap wide:text-3xl">{levelTitle(view.level)}</h2>
            <PlayerLink name={name} />
          </div>
          <dl className="grid grid-cols-4 gap-1.5 wide:grid-cols-2 wide:gap-2">
            <Figure label="Score" strong>
              {formatNumber(view.score)}
            </Figure>
            <Figure label="Best">{best === undefined ? "–" : formatNumber(Math.max(best, view.score))}</Figure>
            <Figure label="Moves">{formatNumber(view.moves)}</Figure>
            <Figure label="Time">
              <Timer ms={usedMs} since={timed ? receivedAt : null} />
            </Figure>
          </dl>
        </>
      }
      board={
        <div {...swipe} className="h-full touch-none">
          <Board tiles={tiles} />
        </div>
      }
      overlay={
        match.status === "paused"
          ? !commands.busy && <PausedCard session={session} />
          : over &&
            !dismissed &&
            !commands.busy && (
              <Ending
                match={match}
                view={view}
                onPlayAgain={mine ? commands.playAgain : null}
                onDismiss={() => setDismissed(true)}
              />
            )
      }
      controlsHeight="2.5rem"
      controls={
        <p
          role="status"
          className={clsx(
            "grid h-full place-items-center text-center text-sm leading-tight",
            good ? "rounded-lg bg-good font-bold text-on-accent" : "text-soft",
          )}
        >
          {over ? "Game over." : mine && text}
        </p>
      }
      below={
        <>
          <div className="flex gap-1.5 wide:flex-col wide:gap-2">
            {mine && !over && (
              <>
                <button className={ACTION} aria-disabled={!ready} onClick={() => ready && commands.reset()}>
                  <RotateCcw aria-hidden /> Reset{" "}
                  <kbd className="ml-1 hidden wide:inline" aria-hidden>
                    R
                  </kbd>
                </button>
                <button className={ACTION} aria-disabled={!ready} onClick={() => ready && commands.save()}>
                  <Save aria-hidden /> Save and quit{" "}
                  <kbd className="ml-1 hidden wide:inline" aria-hidden>
                    Q
                  </kbd>
                </button>
                <button className={ACTION} aria-disabled={!ready} onClick={() => ready && commands.end()}>
                  <Flag aria-hidden /> End game
                </button>
              </>
            )}
            {over && (
              <button className={ACTION} onClick={() => setDismissed(false)}>
                <Trophy aria-hidden /> Results
              </button>
            )}
          </div>
          <p className="hidden px-1 text-sm leading-relaxed text-soft wide:block">
            Move with the arrow keys or <kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd>, or swipe.{" "}
            <Link href="/games/2048/how-to-play" className="link">
              Instructions
            </Link>
          </p>
          {commands.question}
        </>
      }
    />
  );
}
