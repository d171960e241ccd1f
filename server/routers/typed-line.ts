import { z, type ZodType } from "zod";
import { printable } from "@/games/text";

/** One line that a player typed. `what` names it in the refusals, as in "a message". */
export function typedLine(what: string, mostCharacters: number): ZodType<string, string> {
  return z
    .string()
    .transform(printable)
    .refine((text) => text.length > 0, `Type ${what} first.`)
    .refine(
      (text) => text.length <= mostCharacters,
      `${what[0].toUpperCase()}${what.slice(1)} has at most ${mostCharacters} characters.`,
    );
}
