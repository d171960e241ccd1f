/** The locale in which `en.json` writes its dates and lists. */
export const ENGLISH = "en-GB";

/** English with accents, and 40% longer. A browser that asks for it shows text that was missed, or has no room. */
export const PSEUDO = "en-XA";

/** For `<html lang>`. The English is of no one country, whatever its dates look like. */
export function htmlLang(locale: string): string {
  return locale === ENGLISH ? "en" : locale;
}
