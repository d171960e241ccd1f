const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçđéƒğĥíĵķľɱñöƥɋřšţüṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĽṀÑÖƤɊŘŠŢÜṼŴẊÝŽ";

const GROWTH = 0.4;

/** Every letter gets an accent, and the words grow by repeating their last letter, until the whole is 40% longer. */
export function pseudoText(text: string): string {
  let added = 0;
  return text.replace(/[a-z]+/gi, (word, index: number) => {
    const letters = [...word].map((letter) => ACCENTED[PLAIN.indexOf(letter)]);
    const more = Math.ceil((index + word.length) * GROWTH) - added;
    added += more;
    return letters.join("") + letters[letters.length - 1].repeat(more);
  });
}
