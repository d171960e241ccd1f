import { phrase, type Phrase } from "@/messages/phrase";
import { CELLS, UNITS } from "../grid";
import { anyWord, excerpt, remembered, wordsOf } from "./words";

/** How a file shows that its puzzle is not a classic one. */

/** The name of a kind of puzzle, such as "a killer Sudoku". */
export type Variant = Phrase;

export const KILLER = phrase("sudoku.import.variants.killer");
export const JIGSAW = phrase("sudoku.import.variants.jigsaw");
export const DIAGONAL = phrase("sudoku.import.variants.diagonal");

export function ofSize(side: number): Variant {
  return phrase("sudoku.import.variants.ofSize", { side });
}

export function isOfSize(variant: Variant): boolean {
  return variant.key === "sudoku.import.variants.ofSize";
}

export function withRule(name: string): Variant {
  return phrase("sudoku.import.variants.withRule", { rule: excerpt(name) });
}

/** `line` is that of the title which names the variant, where the puzzle itself does not. */
export function refusalOf(variant: Variant, line?: number): Phrase {
  return line === undefined
    ? phrase("sudoku.import.faults.variant", { variant })
    : phrase("sudoku.import.faults.variantByTitle", { variant, line });
}

/** A name, words that always mean it, and everyday words that mean it only as a rule or beside "Sudoku". */
const VARIANT_WORDS: [name: Variant, sure: string, everyday: string][] = [
  [phrase("sudoku.import.variants.littleKiller"), "little_killer\\w*", ""],
  [
    KILLER,
    "\\w*killer\\w* asesino assassino tueur summen_sudoku sum_doku cages cage_(?:\\d+|sum) jaulas kae?fige gaiolas",
    "cage sums?",
  ],
  [JIGSAW, "\\w*jigsaw\\w* squiggly nonomino freiform\\w*", "irregul\\w+ unregelm\\w+ chaos geometr\\w+"],
  [
    phrase("sudoku.import.variants.windoku"),
    "windoku\\w* hyper_sudoku extra_regions?",
    "h[yi]per windows? fenster nrc",
  ],
  [DIAGONAL, "\\w*diagona\\w+ sudoku_x x_sudoku", "x"],
  [phrase("sudoku.import.variants.thermo"), "th?ermo(?:s|_sudoku|met\\w+)?", ""],
  [
    phrase("sudoku.import.variants.antiKnight"),
    "anti_(?:knight|caballo|cavalier|springer|cavalo) knights?_s?_move",
    "knights?",
  ],
  [phrase("sudoku.import.variants.antiKing"), "anti_(?:king|rey|roi|konig|rei) kings?_s?_move", "kings?"],
  [phrase("sudoku.import.variants.nonConsecutive"), "(?:non|anti|no|nao)_consecuti\\w+", ""],
  [phrase("sudoku.import.variants.consecutive"), "", "[ck]onse[ck]uti\\w+"],
  [phrase("sudoku.import.variants.kropki"), "kropki", "ratio difference"],
  [phrase("sudoku.import.variants.arrow"), "pfeil_sudoku", "arrows? flechas? fleches? pfeile? setas?"],
  [phrase("sudoku.import.variants.sandwich"), "sandwich_(?:sums?|sudoku)", "sandwich"],
  [phrase("sudoku.import.variants.oddEven"), "odd_even even_odd par_impar pair_impair gerade_ungerade", "odd even"],
  [phrase("sudoku.import.variants.greaterThan"), "greater_than vergleichs_sudoku", "inequalit\\w+ comparison"],
  [phrase("sudoku.import.variants.renban"), "renban\\w*", ""],
  [phrase("sudoku.import.variants.whispers"), "(?:german|dutch)_whispers?", "whispers?"],
  [phrase("sudoku.import.variants.palindrome"), "", "palindrom\\w*"],
  [phrase("sudoku.import.variants.betweenLines"), "between_lines?", ""],
  [phrase("sudoku.import.variants.zipper"), "zipper_lines?", "zipper"],
  [phrase("sudoku.import.variants.regionSum"), "region_sum\\w*", ""],
  [phrase("sudoku.import.variants.quadruple"), "", "quadruples?"],
  [phrase("sudoku.import.variants.xv"), "xv_sudoku", "xv"],
  [phrase("sudoku.import.variants.disjointGroups"), "disjoint_groups? colou?r_sudoku", "disjoint offset"],
  [phrase("sudoku.import.variants.samurai"), "samo?urai gattai", ""],
  [phrase("sudoku.import.variants.skyscraper"), "skyscrapers?_sudoku", ""],
  [phrase("sudoku.import.variants.asterisk"), "", "asterisk"],
  [phrase("sudoku.import.variants.girandola"), "girandola", ""],
  [phrase("sudoku.import.variants.centerDot"), "cent(?:er|re)_dot", ""],
  [phrase("sudoku.import.variants.argyle"), "", "argyle"],
  [phrase("sudoku.import.variants.miracle"), "", "miracle"],
  [ofSize(16), "hexadoku", ""],
  [phrase("sudoku.import.variants.kenKen"), "ken_ken kendoku calcudoku mathdoku", ""],
  [phrase("sudoku.import.variants.futoshiki"), "futoshiki", ""],
  [phrase("sudoku.import.variants.kakuro"), "kakuro", ""],
  [phrase("sudoku.import.variants.str8ts"), "str8ts", ""],
];

const VARIANTS = VARIANT_WORDS.map(([name, sure, everyday]) => {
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

function named(text: string, among: "sure" | "everyday"): Variant | null {
  const words = wordsOf(text).replace(LOOKALIKES, "");
  return VARIANTS.find((variant) => variant[among].test(words))?.name ?? null;
}

function sizeIn(text: string): Variant | null {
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
export function variantOfKey(key: string): Variant | null {
  return keyOf(key).everyday;
}

/** What a value says under its key, heading, attribute or parameter. */
export function variantOfField(name: string, text: string): Variant | null {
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
export function variantOfText(text: string): Variant | null {
  return WORDS.test(text) ? variantOfSentence(text) : null;
}

const variantOfSentence = remembered((text): Variant | null => {
  const { fields, rest } = fieldsIn(text);
  for (const [key, value] of fields) {
    // "Killer:" before a puzzle is its title.
    const variant = value.trim() === "" && !text.includes("=") ? variantOfWords(key) : variantOfField(key, value);
    if (variant) return variant;
  }
  return variantOfWords(rest);
});

/** Cells that are named together, outside a comment, are a cage or a line. */
export function variantOfCells(text: string): Variant | null {
  return CELL_NAMES.test(text) ? phrase("sudoku.import.variants.cagesOrLines") : null;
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
export function sizeOf(cells: ArrayLike<string>): Variant | null {
  const side = Math.sqrt(cells.length);
  if (![4, 5, 6, 7, 8, 10, 12, 15, 16, 20, 25].includes(side)) return null;
  return Array.from(cells).some((cell) => Number(cell) > side) ? null : ofSize(side);
}
