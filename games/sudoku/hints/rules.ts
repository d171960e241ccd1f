import { z } from "zod";
import { phrase } from "@/messages/phrase";
import type { Refusal } from "../../contract";
import type { WritingView } from "../writing";
import { hintInEnglish } from "./english";

const request = z.strictObject({
  type: z.literal("hint"),
  ruledOut: z.array(z.int().min(0).max(511)).length(81).optional(),
});

export type HintRequest = z.infer<typeof request>;

function refusal({ over, givens }: WritingView): Refusal | null {
  return over || !givens.some(Boolean) ? { code: "no-hint", phrase: phrase("sudoku.play.refusals.noHint") } : null;
}

export const hintRules = { request, refusal, inEnglish: hintInEnglish };
