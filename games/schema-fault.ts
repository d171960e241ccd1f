import type { ZodError } from "zod";
import { phrase, type Phrase } from "@/messages/phrase";

const LONGEST_PROBLEM = 200;

/** For a check of our own in a schema, as in `.refine(isShort, schemaFault(phrase(…)))`. Spread it into `addIssue`. */
export function schemaFault(said: Phrase): { message: string; params: { phrase: Phrase } } {
  return { message: said.key, params: { phrase: said } };
}

/** The first fault. One that no page can cause is in the schema library's own words, after its field. */
export function describeFault({ issues: [issue] }: ZodError): Phrase {
  if (issue.code === "custom" && issue.params?.phrase) return issue.params.phrase as Phrase;
  const problem = issue.message.slice(0, LONGEST_PROBLEM);
  const field = issue.path.join(".").slice(0, LONGEST_PROBLEM / 2);
  return field ? phrase("refusals.bad-field", { field, problem }) : phrase("refusals.bad-value", { problem });
}
