import { phrase, type Param } from "@/messages/phrase";

/** "1 to 4, 9": one or more items, with no "and" before the last. */
export function commaList(all: Param[]): Param {
  return all.reduce((items, next) => phrase("snakes.shared.commaList", { items, next }));
}
