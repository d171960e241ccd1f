import { z, type ZodType } from "zod";

/** Controls, halves of surrogate pairs, and the marks that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

/** One line that a player typed. `what` names it in the refusals, as in "a message". */
export function typedLine(what: string, mostCharacters: number): ZodType<string, string> {
  return z
    .string()
    .transform((text) => text.replace(/\s+/gu, " ").replace(UNPRINTABLE, "").trim())
    .refine((text) => text.length > 0, `Type ${what} first.`)
    .refine(
      (text) => text.length <= mostCharacters,
      `${what[0].toUpperCase()}${what.slice(1)} has at most ${mostCharacters} characters.`,
    );
}
