/** Waits for `work`, but no longer than `ms`. It is left to run on. */
export async function waitAtMost(ms: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([work, new Promise((late) => (timer = setTimeout(late, ms)))]).finally(() => clearTimeout(timer));
}
