import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { useWorld } from "@/test/world";

const world = useWorld({ LOG_LEVEL: "silent" });

/** Longer than the silence that makes an outage. */
const LONG_SECONDS = 6.5;

/** Queues sleeps in front of whatever comes next, on every connection. Transactions, since they are not pipelined. */
function occupy(turns, seconds) {
  const { db } = world.runtime;
  const nap = () => db.transaction((tx) => tx.execute(sql`select pg_sleep(${seconds / turns})`));
  return Promise.all(Array.from({ length: turns * db.$client.options.max }, nap));
}

test("a heartbeat and a health check that wait long behind other queries are no outage", async () => {
  const { clock } = world.runtime;
  await Promise.all([occupy(20, LONG_SECONDS), clock.tick(), clock.check()]);
  expect(clock.isDown()).toBe(false);
});

test("nor is a stall of this process", async () => {
  const { clock } = world.runtime;
  const asked = Promise.all([clock.tick(), clock.check()]);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LONG_SECONDS * 1000);
  await asked;
  expect(clock.isDown()).toBe(false);
});

test("a database that answers nothing is one, until it does", async () => {
  const { clock } = world.runtime;
  const occupied = occupy(1, LONG_SECONDS + 2);
  await expect(clock.tick()).rejects.toThrow("does not answer");
  expect(clock.isDown()).toBe(true);
  await occupied;
  await clock.check();
  expect(clock.isDown()).toBe(false);
});
