import Link from "next/link";
import type { ReactNode } from "react";
import type { SlideAction } from "@/games/2048/game";
import type { RaceEvent, RaceView } from "@/games/2048/race";
import { useHydrated } from "../../_lib/browser";
import { formatNumber } from "../../_lib/format";
import { Table } from "../../_match/Table";
import { logLines, namesOf } from "../../_match/words";
import type { PlayProps } from "../screens";
import { Gain } from "./Board";
import { MoveKeys, useLayout } from "./Keys";
import { Playfield } from "./Playfield";
import { tellRefusal } from "./refusals";
import { Highest, Rivals } from "./Rivals";
import { useTiles } from "./useTiles";
import { narrateRace, reviewPath, tellMove } from "./words";

export default function PlayRace({ session, lobby }: PlayProps<RaceView, SlideAction, RaceEvent>): ReactNode {
  const { match, view, seat, entries, myTurn, pending, act } = session;
  // Only the viewer's own slides reach them.
  const own = entries.flatMap(({ events }) => events).filter((event) => event.type === "slid");
  const tiles = useTiles(view.cells, own, pending);
  const layout = useLayout();
  const over = match.status === "finished";
  const shown = seat !== null && view.racers[seat].cells !== null;
  const ready = useHydrated() && myTurn && shown;
  const last = own.at(-1);
  const aim = view.target ? `First to ${view.target} wins.` : "The highest score wins.";
  // Most moves are not worth a line, and an empty log would say that there had been none.
  const opening = view.racers.some(({ score }) => score > 0) ? [{ key: "opening", text: "The race is on" }] : [];
  const out = seat !== null && !over && match.seats[seat].state === "finished";

  return (
    <Table
      session={session}
      lobby={lobby}
      lines={[...opening, ...logLines(match, entries, narrateRace)]}
      scoreOf={(racer) => (
        <>
          {formatNumber(view.racers[racer].score)} <Highest tile={view.racers[racer].highest} />
        </>
      )}
      board={
        seat === null || over ? (
          <Rivals racers={view.racers} names={namesOf(match.seats)} />
        ) : (
          <Playfield
            tiles={tiles}
            told={last && tellMove(last, view)}
            onSlide={ready ? (direction) => void act({ type: "slide", direction }).then(tellRefusal) : null}
          />
        )
      }
      controlsHeight="2.5rem"
      controls={
        <div className="flex h-full items-center justify-center gap-3 text-sm leading-tight text-soft">
          {seat !== null && (
            <p className="primary relative min-w-20 rounded-lg px-3 py-1 text-center text-base font-bold">
              <span className="sr-only">Your score: </span>
              {formatNumber(view.score)}
              <Gain tiles={tiles} />
            </p>
          )}
          <p role="status">{out ? "Your race is over. The others play on." : aim}</p>
          {ready && (
            <p className="hidden xl:block">
              Arrows, <MoveKeys layout={layout} /> or swipe.
            </p>
          )}
        </div>
      }
      results={
        match.outcome?.reason === "played" && (
          <Link href={reviewPath(match.id, seat ?? 0)} className="button">
            Review
          </Link>
        )
      }
    />
  );
}
