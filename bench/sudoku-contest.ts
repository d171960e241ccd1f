import type { BotLevel, Input, Mode, Outcome } from "../games/contract";
import { enginesOf } from "../games/engines";
import { draws } from "../games/random";
import { envOf } from "../games/replay";

/** Plays a match between bots as the server would, but without waiting. For balance checks. */
export function contest(mode: Mode, deal: unknown, bots: BotLevel[], seed: string): Outcome & { ms: number } {
  const waiting = new Map<number, { at: number; input: Input<unknown> }>();
  let state = mode.setup(deal, bots.length);
  for (let now = 0, asked = 0; ;) {
    const outcome = mode.outcome(state);
    if (outcome) return { ...outcome, ms: now };
    for (const seat of mode.activeSeats(state).filter((active) => !waiting.has(active))) {
      const view = mode.view(state, { seats: [seat], paused: false });
      const move = enginesOf(mode.id).bot?.(view, {
        seat,
        level: bots[seat],
        now,
        random: draws(seed, "bot", asked++),
      });
      if (move) waiting.set(seat, { at: now + move.afterMs, input: { type: "act", seat, action: move.action } });
    }
    const [[seat, move]] = [...waiting].sort(([, a], [, b]) => a.at - b.at);
    const deadline = mode.deadline(state) ?? Infinity;
    now = Math.min(move.at, deadline);
    waiting.delete(seat);
    const step = mode.apply(state, now === deadline ? { type: "timeout" } : move.input, envOf(seed, now));
    if (!step.ok) throw new Error(`A bot's move was refused: ${step.refusal.code}`);
    state = step.value.state;
  }
}
