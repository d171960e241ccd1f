import clsx from "clsx";
import { Flag, LogOut, RotateCcw, Save } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { isStuck } from "@/games/2048/board";
import { boardOf, LEVELS } from "@/games/2048/levels";
import type { SoloAction, SoloEvent, SoloView } from "@/games/2048/solo";
import { useHydrated } from "../../_lib/browser";
import { formatNumber } from "../../_lib/format";
import { trpc } from "../../_lib/trpc";
import { useGameKeys } from "../../_lib/useGameKeys";
import { Layout } from "../../_match/Layout";
import { PausedCard } from "../../_match/Pause";
import { useResultCard } from "../../_match/useResultCard";
import type { PlayProps } from "../screens";
import { Celebration } from "./Celebration";
import { Ending } from "./Ending";
import { commandOf, slideOf, type Command } from "./input";
import { MoveKeys, Shortcut, useLayout } from "./Keys";
import { NoMoves } from "./NoMoves";
import { Playfield } from "./Playfield";
import { Practice } from "./Practice";
import { tellRefusal } from "./refusals";
import { Scoreboard } from "./Scoreboard";
import { useCommands } from "./useCommands";
import { useEngine, type Engine } from "./useEngine";
import { useTiles } from "./useTiles";
import { tellMove } from "./words";

function news(
  { level, cells, score, practice }: SoloView,
  best: number | undefined,
  engine: Engine,
): { text: string; good?: true } {
  if (isStuck(cells)) return { text: "Undo to play on, or end the game." };
  if (engine.playing) return { text: "The engine is playing. Make a move to take over." };
  if (engine.advice) return { text: `The engine would slide ${engine.advice}.` };
  const { goal } = LEVELS[level];
  const texts = [
    best !== undefined && score > best && `New personal best! It was ${formatNumber(best)}.`,
    Math.max(...cells) >= goal &&
      `${practice ? `${goal} is on the board.` : `You made ${goal}!`} Play on for the score.`,
  ].filter(Boolean);
  return texts.length > 0 ? { text: texts.join(" "), good: true } : { text: `Merge equal tiles to make ${goal}.` };
}

export default function PlaySolo({ session }: PlayProps<SoloView, SoloAction, SoloEvent>): ReactNode {
  const { match, view, seat, act, pending } = session;
  const mine = seat !== null;
  const over = match.status === "finished";
  const events = session.entries.flatMap((entry) => entry.events);
  const tiles = useTiles(view.cells, events, pending);
  const layout = useLayout();
  const commands = useCommands(session);
  const ready = useHydrated() && mine && !over && !commands.busy;
  const movable = ready && match.status === "playing";
  const stuck = isStuck(view.cells);
  const engine = useEngine(session, movable && !stuck);
  const watching = view.watch && engine.playing;
  const resultCard = useResultCard();
  const ranking = trpc.ranking.list.useQuery(
    { board: boardOf(view.level, view.spawn), limit: 1 },
    { enabled: mine, refetchOnWindowFocus: false },
  ).data;
  // A daily has a table of its own, so the best on the ordinary one is not at stake.
  const best = match.daily ? undefined : ranking?.mine?.value;
  const counts = ranking && !match.daily && !match.unranked && (!match.outcome || match.outcome.ranked);

  function play(action: SoloAction): void {
    engine.setPlaying(false);
    void act(action).then(tellRefusal);
  }

  function run(command: Command): void {
    if (ready && command === "save") commands.save();
    if (ready && command === "reset" && !match.daily) commands.reset(watching);
    if (movable && view.practice && command === "undo") play({ type: "undo" });
    if (movable && view.practice && command === "hint" && !stuck) engine.ask();
  }

  useGameKeys((event) => {
    const command = commandOf(event);
    if (command && (command === "undo" || !event.repeat)) run(command);
    return ready && command !== undefined;
  });

  const last = events.at(-1);
  const practice = mine && view.practice;
  const { text, good } = news(view, match.unranked ? undefined : best, engine);
  return (
    <Layout
      above={<Scoreboard session={session} tiles={tiles} best={counts ? Math.max(best ?? 0, view.score) : best} />}
      board={
        <>
          <Playfield
            tiles={tiles}
            told={last && !engine.playing ? tellMove(last, view) : undefined}
            onSlide={movable ? (direction) => play(slideOf(view, direction)) : null}
            pointing={engine.advice}
          />
          {mine && !over && !engine.playing && <Celebration view={view} />}
          {movable && stuck && <NoMoves onUndo={() => run("undo")} onEnd={commands.end} />}
        </>
      }
      overlay={
        <>
          {match.status === "paused" && !commands.busy && <PausedCard session={session} />}
          {over && !resultCard.dismissed && !commands.busy && (
            <Ending
              match={match}
              view={view}
              onPlayAgain={() => commands.playAgain(watching)}
              onDismiss={resultCard.dismiss}
            />
          )}
        </>
      }
      controlsHeight={practice ? "5.25rem" : "2.5rem"}
      controls={
        <div className="grid gap-1">
          <p
            role="status"
            className={clsx(
              "grid h-8 place-items-center text-center text-sm leading-none",
              good && !over ? "rounded-lg bg-good font-bold text-on-accent" : "text-soft",
            )}
          >
            {over ? "Game over." : mine && text}
          </p>
          {practice && (
            <Practice engine={engine} ready={movable} stuck={stuck} undos={view.undos} layout={layout} run={run} />
          )}
        </div>
      }
      below={
        <>
          <div className="flex gap-1.5 roomy:flex-col roomy:gap-2">
            {mine && !over && (
              <>
                {!match.daily && (
                  <button className="button action" aria-disabled={!ready} onClick={() => run("reset")}>
                    <RotateCcw aria-hidden /> Reset <Shortcut layout={layout} command="reset" />
                  </button>
                )}
                <button className="button action" aria-disabled={!ready} onClick={() => run("save")}>
                  {match.daily ? <LogOut aria-hidden /> : <Save aria-hidden />}
                  {match.daily ? "Leave for now" : "Save and quit"} <Shortcut layout={layout} command="save" />
                </button>
                <button className="button action" aria-disabled={!ready} onClick={() => ready && commands.end()}>
                  <Flag aria-hidden /> End game
                </button>
              </>
            )}
            {over && resultCard.button}
          </div>
          <p className="hidden px-1 text-sm leading-relaxed text-soft roomy:block">
            Move with the arrow keys or <MoveKeys layout={layout} />, or swipe.{" "}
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
