import { z } from "zod";
import type { Hinter } from "../../contract";
import type { SheetView } from "../writing";
import { nextHint } from "./hint";

const request = z.strictObject({
  type: z.literal("hint"),
  ruledOut: z.array(z.int().min(0).max(511)).length(81).optional(),
});

export const hinter: Hinter<SheetView, z.infer<typeof request>> = {
  request,
  refusal: ({ over, givens }) =>
    over || !givens.some(Boolean) ? { code: "no-hint", message: "A hint needs a puzzle that is being played." } : null,
  give: ({ givens, cells }, { ruledOut }) => nextHint(givens, cells, ruledOut),
};
