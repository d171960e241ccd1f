/** Every page may load this, so it reaches no schema and no rule. */
import { facts2048 } from "./2048/facts";
import type { Facts } from "./contract";
import { snakesFacts } from "./snakes/facts";
import { sudokuFacts } from "./sudoku/facts";

export const FACTS: readonly Facts[] = [...sudokuFacts, ...facts2048, ...snakesFacts];

/** For ids that were checked when they were stored. */
export function factsOf(id: string): Facts {
  const facts = FACTS.find((mode) => mode.id === id);
  if (!facts) throw new Error(`The mode "${id}" is not registered.`);
  return facts;
}
