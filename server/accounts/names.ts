import { z } from "zod";

const MOST_CHARACTERS = 32;

export const DELETED_NAME = "Deleted player";

/** The two joiners are part of ordinary spelling in Persian and in Indic scripts. */
const ALLOWED = /^(?:[\p{L}\p{M}\p{N} ._'’·・-]|\u200c|\u200d)*$/u;

const PILE_OF_MARKS = /\p{M}{5}/u;

function tidy(name: string): string {
  return name.normalize("NFC").replace(/\s+/gu, " ").trim();
}

/** What two names share if they differ only in case, Unicode form, spacing or invisible characters. */
export function nameKey(name: string): string {
  const plain = name
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replaceAll("’", "'");
  // Down and then up, so that ẞ, ß and ss agree, and so do the two small sigmas.
  return tidy(plain).toLowerCase().toUpperCase().normalize("NFKC");
}

export const newName = z
  .string()
  .max(200)
  .transform(tidy)
  .refine((name) => [...name].length <= MOST_CHARACTERS, `A name has at most ${MOST_CHARACTERS} characters.`)
  .refine(
    (name) => ALLOWED.test(name) && !PILE_OF_MARKS.test(name),
    "A name may hold letters, digits, spaces and . _ - ' only.",
  )
  .refine((name) => /[\p{L}\p{N}]/u.test(nameKey(name)), "A name needs at least one letter or digit.")
  .refine((name) => nameKey(name) !== nameKey(DELETED_NAME), "That name is kept for accounts that are gone.");
