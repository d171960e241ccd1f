import type { Phrase } from "@/messages/phrase";
import type { Hint, HintLink } from "./hint";
import { hintPhrases } from "./reasons";

/** A hint as the API answers it: the structure, with its sentences beside it. */
export interface EnglishHint extends Hint {
  where: Hint["where"] & { text: string };
  chain: (HintLink & { text: string })[];
  text: string;
}

export function hintInEnglish(hint: Hint, say: (phrase: Phrase) => string): EnglishHint {
  const { where, chain, explanation } = hintPhrases(hint);
  return {
    ...hint,
    where: { ...hint.where, text: say(where) },
    chain: hint.chain.map((link, index) => ({ ...link, text: say(chain[index]) })),
    text: explanation.map((sentence) => say(sentence)).join(" "),
  };
}
