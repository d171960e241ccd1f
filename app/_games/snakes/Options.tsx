import { useState, type ReactNode } from "react";
import { BOARD_SIZES, type Board as Layout, type Jump } from "@/games/snakes/board";
import { boardFault } from "@/games/snakes/faults";
import type { SnakesOptions } from "@/games/snakes/mode";
import { PRESET_IDS, PRESETS } from "@/games/snakes/presets";
import { Choice } from "../../_components/Choice";
import { TurnLimit } from "../../_lobby/TurnLimit";
import type { OptionsProps } from "../screens";
import { Board } from "./Board";

const BOARDS = [
  ...PRESET_IDS.map((id) => ({ value: id, label: PRESETS[id].name })),
  { value: "custom", label: "Your own" } as const,
];

const FIELDS = [
  { name: "size", label: `Squares (${BOARD_SIZES.min} to ${BOARD_SIZES.max})` },
  { name: "snakes", label: "Snakes, as head-tail" },
  { name: "ladders", label: "Ladders, as foot-top" },
] as const;

type Typed = Record<(typeof FIELDS)[number]["name"], string>;

const EXAMPLE: Typed = { size: "36", snakes: "17-4, 33-20", ladders: "3-16, 15-27" };

/** The board, or what is wrong with it. */
function readBoard(typed: Typed): Layout | string {
  const size = Number(typed.size);
  if (!Number.isInteger(size) || size < BOARD_SIZES.min || size > BOARD_SIZES.max)
    return `A board has ${BOARD_SIZES.min} to ${BOARD_SIZES.max} squares.`;
  const [snakes, ladders] = [typed.snakes, typed.ladders].map((text) =>
    text
      .split(",")
      .map((pair) => pair.trim())
      .filter(Boolean),
  );
  const unread = [...snakes, ...ladders].find((pair) => !/^\d{1,4}\s*[-–]\s*\d{1,4}$/.test(pair));
  if (unread) return `“${unread}” is not two squares. Write them like 17-4, with commas between pairs.`;
  const jump = (pair: string): Jump => pair.split(/[-–]/).map(Number) as Jump;
  const board = { size, snakes: snakes.map(jump), ladders: ladders.map(jump) };
  return boardFault(board) ?? board;
}

export default function Options({ value, onChange }: OptionsProps<SnakesOptions>): ReactNode {
  const { board = "classic", turnSeconds = 30 } = value;
  const [custom, setCustom] = useState({ typed: EXAMPLE, fault: "" });

  function type(typed: Typed): void {
    const read = readBoard(typed);
    setCustom({ typed, fault: typeof read === "string" ? read : "" });
    if (typeof read !== "string") onChange({ ...value, board: read });
  }

  return (
    <>
      <Choice
        label="Board"
        hint={typeof board === "string" ? undefined : "A match on your own board is unranked."}
        options={BOARDS}
        value={typeof board === "string" ? board : "custom"}
        onChange={(chosen) =>
          chosen === "custom" ? type(custom.fault ? EXAMPLE : custom.typed) : onChange({ ...value, board: chosen })
        }
      />
      {typeof board !== "string" && (
        <div className="grid gap-3">
          {FIELDS.map(({ name, label }) => (
            <label key={name} className="grid gap-1 font-semibold">
              {label}
              {/* A fault keeps the form from being sent with the last good board. */}
              <input
                className="field"
                maxLength={4000}
                autoComplete="off"
                ref={(input) => input?.setCustomValidity(custom.fault)}
                value={custom.typed[name]}
                onChange={(event) => type({ ...custom.typed, [name]: event.target.value })}
              />
            </label>
          ))}
          <p role="status" className="min-h-5 text-sm font-medium text-danger">
            {custom.fault}
          </p>
        </div>
      )}
      <div className="aspect-square w-full max-w-72">
        <Board board={typeof board === "string" ? PRESETS[board].board : board} />
      </div>
      <TurnLimit
        hint="When it runs out, the die is rolled for you."
        value={turnSeconds}
        onChange={(chosen) => onChange({ ...value, turnSeconds: chosen })}
      />
    </>
  );
}
