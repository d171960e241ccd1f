import clsx from "clsx";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { toast } from "sonner";
import { diceCount } from "@/games/snakes/move";
import type { SnakesAction, SnakesEvent, SnakesView } from "@/games/snakes/rules";
import { useHydrated } from "../../../_lib/browser";
import { onTap } from "../../../_lib/tap";
import { useGameKeys } from "../../../_lib/useGameKeys";
import type { Session } from "../../../_lib/useMatch";
import { seatColor } from "../../../_players/Token";
import { Die } from "./Die";
import { SPEEDS, type Speed, type Walk } from "./useWalk";

interface Props {
  session: Session<SnakesView, SnakesAction, SnakesEvent>;
  walk: Walk;
  speed: Speed;
  onSpeed: (speed: Speed) => void;
  /** Set once there is a finished match to review. */
  onReview?: () => void;
}

/** A breath between turns, even where nothing is animated. */
const AUTO_ROLL_MS = { least: 120, normal: 300 };

const SPEED_TITLES: Record<Speed, string> = { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" };

export function Controls({ session, walk: { roll, moving }, speed, onSpeed, onReview }: Props): ReactNode {
  const { match, view, seat, myTurn, pending, justPressed, act } = session;
  const [auto, setAuto] = useState(false);
  const thrown = pending.length > 0;
  const hydrated = useHydrated();
  const ready = hydrated && myTurn && !thrown && !justPressed;

  function rollDice(automatic = false): void {
    if (!ready) return;
    void act({ type: "roll" }, { automatic }).then((refusal) => {
      if (!refusal) return;
      setAuto(false);
      toast.error(refusal.message);
    });
  }

  useGameKeys(({ code, target, repeat }) => {
    // On another button, Space presses that button.
    const rolls = code === "Space" && !(target instanceof HTMLButtonElement);
    if (rolls && !repeat) rollDice();
    return rolls;
  });

  const due = auto && ready && moving === null;
  const autoRoll = useEffectEvent(() => rollDice(true));
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => autoRoll(), AUTO_ROLL_MS.least + AUTO_ROLL_MS.normal * SPEEDS[speed]);
    return () => clearTimeout(timer);
  }, [due, speed, match.version]);

  const next = diceCount({ size: view.board.size, rules: view.rules }, view.positions[view.order[0] ?? 0]);
  const faces = roll && !thrown ? roll.dice : Array<undefined>(next).fill(undefined);

  return (
    <fieldset disabled={!hydrated} className="flex min-w-0 items-center justify-center gap-1.5">
      {/* The dice take a tap too. The button beside them does the same for the keyboard. */}
      <div
        className={clsx("flex shrink-0 justify-center", view.rules.twoDice && "w-22", ready && "cursor-pointer")}
        {...onTap(() => rollDice())}
      >
        {faces.map((face, die) => (
          <Die
            key={`${thrown ? "thrown" : roll?.version}-${die}`}
            face={face}
            color={roll && !thrown ? seatColor(roll.seat) : "var(--soft)"}
            rolling={speed !== "instant" && (moving !== null || thrown)}
          />
        ))}
      </div>
      {seat !== null && (
        <button
          aria-disabled={!ready}
          className={clsx("button h-11 min-w-0 flex-1 px-2 text-lg", ready && "primary")}
          {...onTap(() => rollDice())}
        >
          Roll
        </button>
      )}
      {onReview ? (
        <button className="button h-11 w-14 px-0 text-sm" onClick={onReview}>
          Luck
        </button>
      ) : (
        seat !== null && (
          <button
            aria-label="Auto-roll"
            aria-pressed={auto}
            title="Roll for me on every turn"
            className={clsx("button h-11 w-14 px-0 text-sm", auto && "primary")}
            onClick={() => setAuto(!auto)}
          >
            {auto ? "Auto ✓" : "Auto"}
          </button>
        )
      )}
      <select
        aria-label="Animation speed"
        title="Animation speed"
        className="button h-11 cursor-pointer px-1 text-sm"
        value={speed}
        onChange={({ target }) => onSpeed(target.value as Speed)}
      >
        {Object.entries(SPEED_TITLES).map(([id, title]) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </fieldset>
  );
}
