import { accept, type Env, type Input, type Result, type Seat, type Step } from "../contract";
import { notYourTurn, stopClock, turnGoesOn, upcoming, withdraw, type Turns } from "../turns";
import { DIE_FACES, walk, type Board, type Square, type Walk } from "./board";
import type { Preset } from "./presets";

export interface SnakesState {
  board: Board;
  preset: Preset | null;
  turnMs: number;
  positions: Square[];
  moves: number[];
  turns: Turns;
  winner: Seat | null;
}

export interface SnakesAction {
  type: "roll";
}

export interface Rolled extends Walk {
  type: "rolled";
  seat: Seat;
  roll: number;
  from: Square;
  /** The turn ran out, and the server rolled. */
  timedOut: boolean;
}

export type SnakesEvent = Rolled | { type: "won"; seat: Seat };

type SnakesStep = Step<SnakesState, SnakesEvent>;

function endTurn(state: SnakesState, events: SnakesEvent[], env: Env): SnakesStep {
  const turns = stopClock(state.turns, env.now);
  const playing = upcoming(turns);
  const winner = playing.length === 1 ? playing[0] : state.positions.indexOf(state.board.size);
  if (winner === -1) return { state: { ...state, turns: { ...turns, seat: playing[0] } }, events };
  return { state: { ...state, turns, winner }, events: [...events, { type: "won", seat: winner }] };
}

function rollDie(state: SnakesState, timedOut: boolean, env: Env): SnakesStep {
  const { seat } = state.turns;
  const from = state.positions[seat];
  const roll = env.random(`die-${seat}`, state.moves[seat]).below(DIE_FACES) + 1;
  const path = walk(state.board, from, roll);
  return endTurn(
    { ...state, positions: state.positions.with(seat, path.to), moves: state.moves.with(seat, state.moves[seat] + 1) },
    [{ type: "rolled", seat, roll, from, ...path, timedOut }],
    env,
  );
}

export function applySnakes(state: SnakesState, input: Input<SnakesAction>, env: Env): Result<SnakesStep> {
  switch (input.type) {
    case "act":
      return input.seat === state.turns.seat ? accept(rollDie(state, false, env)) : notYourTurn();
    case "timeout":
      return accept(rollDie(state, true, env));
    case "forfeit": {
      const left = { ...state, turns: withdraw(state.turns, input.seat) };
      return accept(turnGoesOn(left.turns) ? { state: left, events: [] } : endTurn(left, [], env));
    }
  }
}
