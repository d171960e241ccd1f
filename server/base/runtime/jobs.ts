import { and, eq, inArray, lte, sql, type SQL } from "drizzle-orm";
import type { Logger } from "pino";
import type { Db } from "@/db/connect";
import { jobs } from "@/db/schema";
import type { Clock, SiteTime } from "../clock";

/**
 * Work that must follow a commit. It is a row, written in the transaction that causes it, so no crash can lose it. Any
 * process may run it, and more than once, so `run` must do no harm the second time.
 */
export interface JobKind<Payload, Runtime> {
  /** Rows hold it, so it never changes. */
  name: string;
  run(runtime: Runtime, payload: Payload): Promise<void>;
}

export interface Jobs {
  /** This process claims only the kinds that it has been given, which matters while a newer one runs beside it. */
  register<Runtime>(runtime: Runtime, kind: JobKind<never, Runtime>): void;
  /** Resolves to the job's id. `payload` is JSON. */
  add<Payload>(tx: Db, kind: JobKind<Payload, never>, payload: Payload, afterMs?: number): Promise<number>;
  /** For a caller who wants the work done before it answers. It does nothing if the job has been claimed already. */
  runNow(id: number): Promise<void>;
  /** Claims the jobs whose time has come, and gives a function that runs each. */
  claimDue(): Promise<(() => Promise<void>)[]>;
}

type Job = typeof jobs.$inferSelect;

/** A claimed job is due again after this, doubled with each attempt. So a failure and a crash are retried alike. */
const FIRST_RETRY_MS = 15_000;
const MOST_DOUBLINGS = 8;

/** With the waits above, about a day. */
export const MOST_ATTEMPTS = 30;

const MOST_AT_ONCE = 20;

export function createJobs(db: Db, clock: Clock, log: Logger): Jobs {
  const runners = new Map<string, (payload: unknown) => Promise<void>>();

  async function claim(chosen: (now: SiteTime) => SQL | undefined): Promise<Job[]> {
    const now = await clock.now();
    const due = db
      .select({ id: jobs.id })
      .from(jobs)
      .where(and(chosen(now), inArray(jobs.kind, [...runners.keys()])))
      .orderBy(jobs.runAt)
      .limit(MOST_AT_ONCE)
      .for("no key update", { skipLocked: true });
    const retryMs = sql`${FIRST_RETRY_MS}::bigint << least(${jobs.attempts}, ${MOST_DOUBLINGS})`;
    return db
      .update(jobs)
      .set({ attempts: sql`${jobs.attempts} + 1`, runAt: sql`${now}::bigint + (${retryMs})` })
      .where(inArray(jobs.id, due))
      .returning();
  }

  async function run({ id, kind, payload, attempts }: Job): Promise<void> {
    try {
      await runners.get(kind)?.(payload);
    } catch (error) {
      const retrying = attempts < MOST_ATTEMPTS;
      log.error({ error, kind, attempts }, retrying ? "A job failed, and will be tried again" : "A job was given up");
      if (retrying) return;
    }
    await db.delete(jobs).where(eq(jobs.id, id));
  }

  return {
    register(runtime, kind) {
      runners.set(kind.name, (payload) => kind.run(runtime, payload as never));
    },
    async add(tx, { name }, payload, afterMs = 0) {
      // `clock.now` may ask the database, which cannot be done around a transaction.
      const job = { kind: name, payload, runAt: clock.estimate() + afterMs };
      return (await tx.insert(jobs).values(job).returning({ id: jobs.id }))[0].id;
    },
    async runNow(id) {
      for (const job of await claim(() => and(eq(jobs.id, id), eq(jobs.attempts, 0)))) await run(job);
    },
    claimDue: async () => (await claim((now) => lte(jobs.runAt, now))).map((job) => () => run(job)),
  };
}
