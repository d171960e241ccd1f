import { CELLS, UNITS } from "../grid";
import { anyWord, quoted, remembered, wordsOf } from "./words";

/** How a file shows that its puzzle is not a classic one. A variant is named as it follows "This is". */

export const KILLER = "a killer Sudoku";
export const JIGSAW = "a jigsaw Sudoku";
export const DIAGONAL = "a diagonal Sudoku (Sudoku X)";

export function ofSize(side: number): string {
  return `${[8, 11, 18].includes(side) ? "an" : "a"} ${side}×${side} Sudoku`;
}

export function withRule(name: string): string {
  return `a Sudoku with the rule ${quoted(name)}`;
}

export function refusalOf(variant: string): string {
  return `This is ${variant}. Only classic 9×9 Sudoku can be played, so give a classic puzzle.`;
}

/** A name, words that always mean it, and everyday words that mean it only as a rule or beside "Sudoku". */
const VARIANTS = [
  ["a little killer Sudoku", "little_killer\\w*", ""],
  [
    KILLER,
    "\\w*killer\\w* asesino assassino tueur summen_sudoku sum_doku cages cage_(?:\\d+|sum) jaulas kae?fige gaiolas",
    "cage sums?",
  ],
  [JIGSAW, "\\w*jigsaw\\w* squiggly nonomino freiform\\w*", "irregul\\w+ unregelm\\w+ chaos geometr\\w+"],
  ["a windoku", "windoku\\w* hyper_sudoku extra_regions?", "h[yi]per windows? fenster nrc"],
  [DIAGONAL, "\\w*diagona\\w+ sudoku_x x_sudoku", "x"],
  ["a thermo Sudoku", "th?ermo(?:s|_sudoku|met\\w+)?", ""],
  ["an anti-knight Sudoku", "anti_(?:knight|caballo|cavalier|springer|cavalo) knights?_s?_move", "knights?"],
  ["an anti-king Sudoku", "anti_(?:king|rey|roi|konig|rei) kings?_s?_move", "kings?"],
  ["a non-consecutive Sudoku", "(?:non|anti|no|nao)_consecuti\\w+", ""],
  ["a consecutive Sudoku", "", "[ck]onse[ck]uti\\w+"],
  ["a Kropki Sudoku", "kropki", "ratio difference"],
  ["an arrow Sudoku", "pfeil_sudoku", "arrows? flechas? fleches? pfeile? setas?"],
  ["a sandwich Sudoku", "sandwich_(?:sums?|sudoku)", "sandwich"],
  ["an odd-even Sudoku", "odd_even even_odd par_impar pair_impair gerade_ungerade", "odd even"],
  ["a greater-than Sudoku", "greater_than vergleichs_sudoku", "inequalit\\w+ comparison"],
  ["a renban Sudoku", "renban\\w*", ""],
  ["a whispers Sudoku", "(?:german|dutch)_whispers?", "whispers?"],
  ["a palindrome Sudoku", "", "palindrom\\w*"],
  ["a between-lines Sudoku", "between_lines?", ""],
  ["a zipper Sudoku", "zipper_lines?", "zipper"],
  ["a region-sum Sudoku", "region_sum\\w*", ""],
  ["a quadruple Sudoku", "", "quadruples?"],
  ["an XV Sudoku", "xv_sudoku", "xv"],
  ["a disjoint-groups Sudoku", "disjoint_groups? colou?r_sudoku", "disjoint offset"],
  ["a samurai Sudoku", "samo?urai gattai", ""],
  ["a skyscraper Sudoku", "skyscrapers?_sudoku", ""],
  ["an asterisk Sudoku", "", "asterisk"],
  ["a girandola Sudoku", "girandola", ""],
  ["a center-dot Sudoku", "cent(?:er|re)_dot", ""],
  ["an argyle Sudoku", "", "argyle"],
  ["a miracle Sudoku", "", "miracle"],
  [ofSize(16), "hexadoku", ""],
  ["a KenKen", "ken_ken kendoku calcudoku mathdoku", ""],
  ["a Futoshiki", "futoshiki", ""],
  ["a Kakuro", "kakuro", ""],
  ["a Str8ts", "str8ts", ""],
].map(([name, sure, everyday]) => {
  const word = `(?:${everyday.replaceAll(" ", "|")})`;
  const beside = everyday && `${word}_sudokus? sudokus?_(?:de_|com_|con_|with_)?${word} ^(?!x$)${word}$`;
  return { name, sure: anyWord(`${sure} ${beside}`), everyday: anyWord(`${sure} ${everyday}`) };
});

/** Techniques, symmetries, levels and denials, whose words name no variant. */
const LOOKALIKES =
  /\bx (?:wing|chain|cycle)|diagonal\w* s[yi]mm?etr\w*|s[yi]mm?etr\w* (?:\w+ )?diagonal\w*|\b(?:no|not|non|without|sin|sans|pas|ohne|kein\w*|nicht|sem|nao)(?: an?| de)? (?!consecuti|adjacent)\w+/g;

const CLASSIC = anyWord(`classic\\w* classique clasico klassi\\w+ standard estandar padrao normal\\w* regular vanilla
  tradi[tc]ional plain default 9_x_9`);

const CLASSIC_RULES = new RegExp(
  `${CLASSIC.source}|${
    anyWord(`sudoku rules? apply applies place put fill enter complete the a an digits? numbers? \\d 3x3 from to through
      in into with of so such that each every all and or rows? columns? box(?:es)? blocks? regions? grid cells? empty
      once exactly only contains? appears? must no not without repeats? repeating reglas regles regeln regras`).source
  }`,
  "g",
);

const SIZE_KEY = anyWord("size dimensions? width height rows columns cols tamano taille groe?(?:ss)?_e tamanho");
const VARIANT_KEY = /^(?:sudoku |puzzle |game )?(?:variante?s?|variation|constraints?|restricciones|contraintes)$/;
const KIND_KEY = anyWord("type kind mode tipo typ art modo modus category tags");
const RULES_KEY = anyWord("rules? ruleset reglas? regles? regeln? regras?");
const REGIONS_KEY = /^(?:regions?|region map|regiones|regioes|regionen|shapes?|jigmap)$/;
const HARMLESS_KEY = anyWord(`author setter by autor auteur source fuente quelle fonte url copyright publisher
  s[yi]mm?etr\\w+ difficulty level dificultad nivel niveau difficulte schwierigkeit dificuldade techniques?`);

const NO = /^(?:false|no|non|nein|nao|não|off|none|null|falso|faux|falsch|0|-|\[\]|\{\})?$/i;
const YES = /^(?:true|yes|s[ií]|sim|oui|ja|on|verdadero|verdadeiro|vrai|wahr|1|x)$/i;
/** More than numbers and hexadecimal ids. */
const WORDS = /[g-z×]/i;
const CELL_NAMES = /\br\dc\d\W*r\dc\d/i;

function named(text: string, among: "sure" | "everyday"): string | null {
  const words = wordsOf(text).replace(LOOKALIKES, "");
  return VARIANTS.find((variant) => variant[among].test(words))?.name ?? null;
}

function sizeIn(text: string): string | null {
  const sides = [...text.matchAll(/(?<![\d.])(\d\d?) ?[x×] ?\1(?![\d.]\d|[\dx])/gi)].map(([, side]) => Number(side));
  const other = sides.find((side) => side > 3 && side <= 36);
  return other && !sides.includes(9) ? ofSize(other) : null;
}

const variantOfWords = remembered((text) => named(text, "sure") ?? sizeIn(text));

export function saysClassic(text: string): boolean {
  return CLASSIC.test(wordsOf(text));
}

/** Whether this is a rule in words that says more than the classic ones, or may. */
export function isOtherRule(key: string, text: string): boolean {
  return keyOf(key).rules && wordsOf(text).replace(CLASSIC_RULES, "").trim() !== "";
}

const keyOf = remembered((key) => {
  const words = wordsOf(key);
  return {
    sure: named(key, "sure"),
    everyday: REGIONS_KEY.test(words) ? JIGSAW : key.length > 1 ? named(key, "everyday") : null,
    size: SIZE_KEY.test(words),
    variant: VARIANT_KEY.test(words),
    kind: KIND_KEY.test(words),
    rules: RULES_KEY.test(words),
    harmless: HARMLESS_KEY.test(words),
  };
});

/** What a key says by itself, over a grid or a list that is not empty. */
export function variantOfKey(key: string): string | null {
  return keyOf(key).everyday;
}

/** What a value says under its key, heading, attribute or parameter. */
export function variantOfField(name: string, text: string): string | null {
  const key = keyOf(name);
  const value = text.trim();
  if (key.harmless || NO.test(value)) return null;
  if (key.sure && (YES.test(value) || !saysClassic(value))) return key.sure;
  if (key.everyday && YES.test(value)) return key.everyday;
  if (key.size && /^\d+$/.test(value)) return +value > 3 && +value <= 36 && +value !== 9 ? ofSize(+value) : null;
  if (key.variant || key.kind || key.rules) {
    const variant = named(value, "everyday") ?? sizeIn(value);
    if (variant || !key.variant) return variant;
    return saysClassic(value) || /^(?:sudoku|\d+)$/i.test(value) ? null : withRule(value);
  }
  return WORDS.test(value) ? variantOfWords(value) : null;
}

const FIELD =
  /<([\w-]{1,40})>([^<]*)|(?<![\p{L}\d_+-])([\p{L}_][\p{L}\d_+-]{0,40})["']? ?[:=](?!\/\/) *["']?([^&;,"'<>=]*?)(?=$|[&;,"'<>=]|\s[\w-]{1,40} ?[:=])/gu;

/** The keys and values in a line of text, and the rest of it. */
export function fieldsIn(text: string): { fields: [string, string][]; rest: string } {
  const fields: [string, string][] = [];
  const rest = text.replace(FIELD, (_, tag?: string, content?: string, key?: string, value?: string) => {
    fields.push([tag ?? key ?? "", content ?? value ?? ""]);
    return " ";
  });
  return { fields, rest: rest.replace(/<\/[\w-]+>/g, "") };
}

/** What a title, a comment or the rest of a puzzle's line says. */
export function variantOfText(text: string): string | null {
  return WORDS.test(text) ? variantOfSentence(text) : null;
}

const variantOfSentence = remembered((text): string | null => {
  const { fields, rest } = fieldsIn(text);
  for (const [key, value] of fields) {
    // "Killer:" before a puzzle is its title.
    const variant = value.trim() === "" && !text.includes("=") ? variantOfWords(key) : variantOfField(key, value);
    if (variant) return variant;
  }
  return variantOfWords(rest);
});

/** Cells that are named together, outside a comment, are a cage or a line. */
export function variantOfCells(text: string): string | null {
  return CELL_NAMES.test(text) ? "a Sudoku with cages or lines" : null;
}

/** Whether 81 symbols are a map of nine regions, and if so whether those are the usual boxes. */
export function regionsOf(map: ArrayLike<string | number>): "boxes" | "jigsaw" | null {
  if (map.length !== 81) return null;
  // Nearly every grid is told apart at once: a puzzle has many blanks, and a solution has no equal neighbors.
  let [blanks, joined] = [0, 0];
  for (let cell = 0; cell < 81; cell++) {
    if (map[cell] === 0 && ++blanks > 9) return null;
    if (cell < 72 && (map[cell] === map[cell + 1] || map[cell] === map[cell + 9])) joined++;
  }
  if (joined < 36) return null;
  const counts = new Map<string | number, number>();
  for (const cell of CELLS) {
    const count = (counts.get(map[cell]) ?? 0) + 1;
    if (count > 9) return null;
    counts.set(map[cell], count);
  }
  if (counts.size !== 9) return null;
  return UNITS.slice(18).every(({ cells }) => cells.every((cell) => map[cell] === map[cells[0]])) ? "boxes" : "jigsaw";
}

/** The size of a grid with so many cells, if it is one that people play and its digits fit it. */
export function sizeOf(cells: ArrayLike<string>): string | null {
  const side = Math.sqrt(cells.length);
  if (![4, 5, 6, 7, 8, 10, 12, 15, 16, 20, 25].includes(side)) return null;
  return Array.from(cells).some((cell) => Number(cell) > side) ? null : ofSize(side);
}
