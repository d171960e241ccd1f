import clsx from "clsx";
import type { ReactNode } from "react";
import { toast } from "sonner";
import type { SnakesView } from "@/games/snakes/mode";
import type { SnakesAction, SnakesEvent } from "@/games/snakes/rules";
import { seatColor } from "../../_components/Token";
import { useGameKeys, useHydrated } from "../../_lib/browser";
import { counted } from "../../_lib/format";
import { Table } from "../../_match/Table";
import { logLines } from "../../_match/words";
import type { PlayProps } from "../screens";
import { Board } from "./Board";
import { Die } from "./Die";
import { shapeOf } from "./geometry";
import { Tokens } from "./Tokens";
import { useWalk } from "./useWalk";
import { narrate } from "./words";

export default function Play({ session, lobby }: PlayProps<SnakesView, SnakesAction, SnakesEvent>): ReactNode {
  const { match, view, entries, myTurn, pending, act } = session;
  const walk = useWalk(view, entries);
  const { roll, moving, squares } = walk;
  const ready = useHydrated() && myTurn && pending.length === 0;

  function rollDie(): void {
    if (ready) void act({ type: "roll" }).then((refusal) => refusal && toast.error(refusal.message));
  }

  useGameKeys(({ code, target, repeat }) => {
    // On another button, Space presses that button.
    const rolls = code === "Space" && !(target instanceof HTMLButtonElement);
    if (rolls && !repeat) rollDie();
    return rolls;
  });

  // While a token walks, the log tells of its roll but not yet of where it ends.
  const walking = moving && roll ? entries.findIndex(({ version }) => version === roll.version) : -1;
  const lines =
    walking === -1
      ? logLines(match, entries, narrate)
      : [
          ...logLines(match, entries.slice(0, walking), narrate),
          ...logLines(match, [entries[walking]], narrate).slice(0, roll?.timedOut ? 2 : 1),
        ];

  return (
    <Table
      session={session}
      lobby={lobby}
      lines={lines}
      animating={moving !== null}
      scoreOf={(seat) => (
        <>
          <span className="@max-[9.5rem]:sr-only">Square </span>
          {squares[seat]} <span className="font-normal text-soft">· {counted(view.moves[seat], "move")}</span>
        </>
      )}
      board={
        <Board board={view.board}>
          <Tokens
            walk={walk}
            shape={shapeOf(view.board.size)}
            out={match.seats.map(({ state }) => state === "finished" && match.status !== "finished")}
          />
        </Board>
      }
      controlsHeight="3.5rem"
      controls={
        <div className="flex items-center justify-center gap-3">
          <Die
            key={pending.length > 0 ? "thrown" : roll?.version}
            face={pending.length > 0 ? undefined : roll?.roll}
            color={roll ? seatColor(roll.seat) : "var(--soft)"}
            rolling={moving !== null || pending.length > 0}
          />
          {session.seat !== null && (
            <button
              aria-disabled={!ready}
              className={clsx("button h-12 max-w-64 flex-1 text-lg", ready && "primary")}
              onClick={rollDie}
            >
              Roll
            </button>
          )}
        </div>
      }
    />
  );
}
