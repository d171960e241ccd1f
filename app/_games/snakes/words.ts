import type { Board } from "@/games/snakes/board";
import type { Rolled, SnakesEvent } from "@/games/snakes/rules";
import { phrase, type Phrase } from "@/messages/phrase";

/** The values by which a message names the dice: "a 4", "a double 2" or "1 and 3". */
function diceOf({ dice }: Rolled): { dice: "one" | "double" | "other"; first: number; second: number } {
  const [first, second = first] = dice;
  return { dice: dice.length === 1 ? "one" : first === second ? "double" : "other", first, second };
}

/** The log's last line for a roll: where it leaves the token, and whether the player rolls again. */
function outcomeLine({ seat, held, dice, to: square, again, sentBack }: Rolled, names: string[]): Phrase {
  const name = names[seat];
  if (held === "entry") return phrase("snakes.play.log.needsEntry", { name });
  if (held === "third-six")
    return phrase(`snakes.play.log.${dice.length === 2 ? "thirdDouble" : "thirdSix"}`, { name });
  if (held === "overshoot")
    return phrase(`snakes.play.log.${again ? "needsExactAgain" : "needsExact"}`, { name, square });
  if (sentBack === undefined) return phrase(`snakes.play.log.${again ? "movedAgain" : "moved"}`, { name, square });
  return phrase(`snakes.play.log.${again ? "sentBackAgain" : "sentBack"}`, { name, square, rival: names[sentBack] });
}

/** An event's lines in the log. */
export function narrate(event: SnakesEvent, names: string[]): Phrase[] {
  const name = names[event.seat];
  if (event.type === "won") return [phrase("snakes.play.log.won", { name })];
  if (event.type === "placed") return [phrase("snakes.play.log.placed", { name, place: event.place })];
  return [
    ...(event.timedOut ? [phrase("snakes.play.log.timedOut", { name })] : []),
    phrase("snakes.play.log.rolled", { name, ...diceOf(event) }),
    ...(event.bounced ? [phrase("snakes.play.log.bounced", { name, square: event.landing })] : []),
    ...event.jumps.map(([from, to]) => phrase(`snakes.play.log.${to > from ? "climbed" : "slid"}`, { name, from, to })),
    outcomeLine(event, names),
  ];
}

/** The dice, and the first thing that they did. */
function firstSentence(rolled: Rolled, name: string): Phrase {
  const { held, bounced, jumps, landing } = rolled;
  const values = { name, ...diceOf(rolled), square: landing };
  if (held === "entry") return phrase("snakes.play.roll.needsEntry", values);
  if (held === "overshoot") return phrase("snakes.play.roll.needsExact", values);
  if (held === "third-six")
    return phrase(`snakes.play.roll.${values.dice === "double" ? "thirdDouble" : "thirdSix"}`, values);
  if (bounced) return phrase("snakes.play.roll.bounced", values);
  if (jumps.length === 0) return phrase("snakes.play.roll.moved", values);
  const [[from, to]] = jumps;
  return phrase(`snakes.play.roll.${to > from ? "climbed" : "slid"}`, { ...values, from, to });
}

/** A roll in fewer words than the log takes: usually one sentence. */
export function describeRoll(rolled: Rolled, names: string[]): Phrase[] {
  const { seat, bounced, jumps, sentBack, again } = rolled;
  const name = names[seat];
  return [
    firstSentence(rolled, name),
    ...jumps
      .slice(bounced ? 0 : 1)
      .map(([from, to]) => phrase(`snakes.play.roll.${to > from ? "thenClimbed" : "thenSlid"}`, { name, from, to })),
    ...(sentBack === undefined ? [] : [phrase("snakes.play.roll.sentBack", { name, rival: names[sentBack] })]),
    ...(again ? [phrase("snakes.play.roll.again", { name })] : []),
  ];
}

export function boardSummary({ size, snakes, ladders }: Board): Phrase {
  return phrase("snakes.shared.board.summary", { squares: size, snakes: snakes.length, ladders: ladders.length });
}
