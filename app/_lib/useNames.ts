import { useMemo } from "react";
import type { Phrase } from "@/messages/phrase";
import { useFormat } from "../_text/useFormat";

/** The same seats or members, with the names of bots and deleted players in the page's language. */
export function useNames<Named extends { name: string; namePhrase?: Phrase }>(people: Named[]): Named[] {
  const format = useFormat();
  return useMemo(
    () => people.map((one) => (one.namePhrase ? { ...one, name: format.phrase(one.namePhrase) } : one)),
    [people, format],
  );
}
