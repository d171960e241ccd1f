/** Work is counted and never timed, so that the same question gets the same answer on any machine. */

class OverBudget extends Error {}

export class Budget {
  spent = 0;

  /** What is spent here is also spent from `whole`. */
  constructor(
    private readonly limit: number,
    private readonly whole?: Budget,
  ) {}

  /** Past the limit it throws, which ends the work that `attempt` began. */
  spend(work: number): void {
    this.spent += work;
    this.whole?.spend(work);
    if (this.spent > this.limit) throw new OverBudget();
  }
}

/** The result, or null if a budget ran out on the way. */
export function attempt<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof OverBudget) return null;
    throw error;
  }
}
