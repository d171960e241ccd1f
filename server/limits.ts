import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { refused } from "./errors";

/** `duration` is in seconds. Each leaves room for a class of 30 behind one address. */
const RATES = {
  registration: { points: 100, duration: 3600, what: "new accounts from this address" },
  guest: { points: 200, duration: 3600, what: "guests from this address" },
  signInByAddress: { points: 200, duration: 300, what: "sign-ins from this address" },
  signInByName: { points: 10, duration: 300, what: "wrong passwords" },
  newGame: { points: 60, duration: 60, what: "new games" },
  chat: { points: 20, duration: 10, what: "messages" },
  advice: { points: 100, duration: 5, what: "hints and odds" },
  export: { points: 30, duration: 60, what: "exports" },
  lobbyCode: { points: 120, duration: 300, what: "lobby codes from this address" },
  challenge: { points: 20, duration: 600, what: "challenges" },
  report: { points: 10, duration: 3600, what: "reports" },
  rename: { points: 10, duration: 600, what: "changes of name" },
};

const COUNTS = {
  openLobbies: { most: 10, message: "You are waiting in 10 lobbies already. Leave one first." },
  unfinishedMatches: { most: 100, message: "You have 100 unfinished matches. Finish one first." },
  designs: { most: 100, message: "You have 100 saved boards. Delete one first." },
  blocks: { most: 1000, message: "You have blocked 1,000 players. Unblock one first." },
};

export interface Limits {
  /** Counts one use, and refuses past the rate. */
  spend(rate: keyof typeof RATES, key: string | number): Promise<void>;
  forgive(rate: keyof typeof RATES, key: string): Promise<void>;
  /** Refuses when a player who has this many may not have one more. */
  admit(count: keyof typeof COUNTS, has: number): void;
}

export function createLimits(enabled: boolean): Limits {
  const limiters = Object.fromEntries(
    Object.entries(RATES).map(([name, { points, duration }]) => [name, new RateLimiterMemory({ points, duration })]),
  );
  return {
    async spend(rate, key) {
      if (!enabled) return;
      await limiters[rate].consume(key).catch((spent: unknown) => {
        if (!(spent instanceof RateLimiterRes)) throw spent;
        const seconds = Math.ceil(spent.msBeforeNext / 1000);
        const wait = seconds > 90 ? `${Math.ceil(seconds / 60)} minutes` : `${seconds} s`;
        throw refused("too-many", `Too many ${RATES[rate].what}. Try again in ${wait}.`);
      });
    },
    async forgive(rate, key) {
      await limiters[rate].delete(key);
    },
    admit(count, has) {
      if (enabled && has >= COUNTS[count].most) throw refused("too-many", COUNTS[count].message);
    },
  };
}
