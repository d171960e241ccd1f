import { eq, like, lt, or } from "drizzle-orm";
import { RateLimiterDrizzle, RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import type { Db } from "@/db/connect";
import { rateCounts } from "@/db/schema";
import { refused } from "./errors";

/** `duration` is in seconds. Each leaves room for a class of 30 behind one address. */
const RATES = {
  call: { points: 1000, duration: 5, what: "requests" },
  page: { points: 1000, duration: 10, what: "pages opened from this address" },
  lookup: { points: 300, duration: 10, what: "lists and profiles" },
  replay: { points: 100, duration: 10, what: "replay steps" },
  connection: { points: 600, duration: 10, what: "connections from this address" },
  registration: { points: 100, duration: 3600, what: "new accounts from this address" },
  guest: { points: 200, duration: 3600, what: "guests from this address" },
  signInByAddress: { points: 200, duration: 300, what: "sign-ins from this address" },
  signInByName: { points: 10, duration: 300, what: "wrong passwords" },
  guestGames: { points: 5, duration: 3600, what: "guests added to this account" },
  newGame: { points: 60, duration: 60, what: "new games" },
  chat: { points: 20, duration: 10, what: "messages" },
  advice: { points: 100, duration: 5, what: "hints and odds" },
  export: { points: 30, duration: 60, what: "exports" },
  lobbyCode: { points: 120, duration: 300, what: "lobby codes from this address" },
  challenge: { points: 20, duration: 600, what: "challenges" },
  report: { points: 10, duration: 3600, what: "reports" },
  rename: { points: 10, duration: 600, what: "changes of name" },
};

/** Counted in the database, so that more processes give nobody more guesses or accounts. The rest guard one process. */
const SHARED: string[] = ["registration", "guest", "signInByAddress", "signInByName", "guestGames", "lobbyCode"];

/** What a player has open in one process. All the visitors behind one address share `VISITORS` times as much. */
const HELD = { sockets: 30, subscriptions: 200 };
const VISITORS = 10;

const COUNTS = {
  openLobbies: { most: 10, message: "You are waiting in 10 lobbies already. Leave one first." },
  unfinishedMatches: { most: 100, message: "You have 100 unfinished matches. Finish one first." },
  designs: { most: 100, message: "You have 100 saved boards. Delete one first." },
  blocks: { most: 1000, message: "You have blocked 1,000 players. Unblock one first." },
};

const GAINED = { unfinishedMatches: "unfinished matches", designs: "saved boards", blocks: "blocked players" };

export type Rate = keyof typeof RATES;

export interface Limits {
  /** Counts one use, and refuses past the rate. A shared rate makes a query, so spend it outside any transaction. */
  spend(rate: Rate, key: string | number): Promise<void>;
  forgive(rate: Rate, key: string): Promise<void>;
  /** Refuses when a player who has this many may not have one more. */
  admit(count: keyof typeof COUNTS, has: number): void;
  /** Refuses when a player has more than the most, for what is gained many at a time. */
  requireWithin(count: keyof typeof GAINED, has: number): void;
  /** Takes one of the places of a player's id or a visitor's address, until the returned function is called. */
  hold(what: keyof typeof HELD, holder: number | string): () => void;
  /** Forgets the shared counts that have run out. */
  tidy(): Promise<void>;
}

/** From every address. Their keys are the user's id, alone or before an address. */
export async function forgetWrongPasswords(db: Db, userId: number): Promise<void> {
  const key = `${"signInByName" satisfies Rate}:${userId}`;
  await db.delete(rateCounts).where(or(eq(rateCounts.key, key), like(rateCounts.key, `${key} %`)));
}

export function createLimits(db: Db, enabled: boolean): Limits {
  const stored = { storeClient: db, schema: rateCounts, clearExpiredByTimeout: false };
  const limiters = Object.fromEntries(
    Object.entries(RATES).map(([name, { points, duration }]) => {
      const rate = { keyPrefix: name, points, duration };
      return [
        name,
        SHARED.includes(name) ? new RateLimiterDrizzle({ ...rate, ...stored }) : new RateLimiterMemory(rate),
      ];
    }),
  );
  const held = new Map<string, Set<symbol>>();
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
      if (enabled) await limiters[rate].delete(key);
    },
    admit(count, has) {
      if (enabled && has >= COUNTS[count].most) throw refused("too-many", COUNTS[count].message);
    },
    requireWithin(count, has) {
      const { most } = COUNTS[count];
      if (enabled && has > most)
        throw refused(
          "too-many",
          `That would give you ${has} ${GAINED[count]}, and the most is ${most}. Make room first.`,
        );
    },
    hold(what, holder) {
      const key = `${what} ${holder}`;
      const places = held.get(key) ?? new Set();
      const most = HELD[what] * (typeof holder === "number" ? 1 : VISITORS);
      if (enabled && places.size >= most)
        throw refused("too-many", `You have ${most} ${what} open. Close a tab first.`);
      const place = Symbol();
      held.set(key, places.add(place));
      return () => {
        if (places.delete(place) && places.size === 0) held.delete(key);
      };
    },
    async tidy() {
      await db.delete(rateCounts).where(lt(rateCounts.expire, new Date()));
    },
  };
}
