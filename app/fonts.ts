import localFont from "next/font/local";

/*
 * The Latin files are preloaded. All are `optional`: one that comes too late for a page waits for the next, since swapping
 * it in would move the text. Next reads these calls as it builds, so their options must be written out.
 */

const Figtree = localFont({
  src: "../node_modules/@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2",
  variable: "--figtree",
  weight: "300 900",
  display: "optional",
  adjustFontFallback: false,
});

const FigtreeExtended = localFont({
  src: "../node_modules/@fontsource-variable/figtree/files/figtree-latin-ext-wght-normal.woff2",
  variable: "--figtree-extended",
  weight: "300 900",
  display: "optional",
  adjustFontFallback: false,
  preload: false,
});

const Fraunces = localFont({
  src: "../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2",
  variable: "--fraunces",
  weight: "100 900",
  display: "optional",
  adjustFontFallback: false,
});

const FrauncesExtended = localFont({
  src: "../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-ext-wght-normal.woff2",
  variable: "--fraunces-extended",
  weight: "100 900",
  display: "optional",
  adjustFontFallback: false,
  preload: false,
});

/** The classes that define the fonts' variables. */
export const FONTS = [Figtree, FigtreeExtended, Fraunces, FrauncesExtended].map(({ variable }) => variable).join(" ");
