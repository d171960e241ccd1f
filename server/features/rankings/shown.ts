import type { Leaderboard } from "@/games/contract";
import { english } from "@/messages/english";
import type { Phrase } from "@/messages/phrase";

/** As the API gives it: each label in English, and as a phrase. */
export interface ShownLeaderboard extends Omit<Leaderboard, "title" | "valueLabel" | "tiebreakLabel"> {
  title: string;
  titlePhrase: Phrase;
  valueLabel: string;
  valueLabelPhrase: Phrase;
  tiebreakLabel?: string;
  tiebreakLabelPhrase?: Phrase;
}

export function showLeaderboard({ title, valueLabel, tiebreakLabel, ...rest }: Leaderboard): ShownLeaderboard {
  return {
    ...rest,
    title: english.phrase(title),
    titlePhrase: title,
    valueLabel: english.phrase(valueLabel),
    valueLabelPhrase: valueLabel,
    ...(tiebreakLabel && { tiebreakLabel: english.phrase(tiebreakLabel), tiebreakLabelPhrase: tiebreakLabel }),
  };
}
