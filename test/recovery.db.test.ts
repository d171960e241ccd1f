import { eq, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { signIns, siteClock } from "@/db/schema";
import { begin, listen, refusal, useWorld } from "@/test/world";
import { auditSubscriptions } from "../server/core/catch-up";
import { createHub } from "../server/base/realtime/hub";
import { topics } from "../server/base/realtime/signals";
import { loadUser } from "../server/core/users/find";
import { openSignIn } from "../server/core/users/sign-ins";
import { appRouter } from "../server/routers/app";

const world = useWorld();

test("a move and a sign-out that nobody signalled are found", async () => {
  const { db, hub } = world.runtime;
  const [a, b] = await world.players(2);
  const { id } = await world.match([a, b], "snakes");
  const watcher = listen(world, b, (api) => api.match.watch({ id }));
  await expect.poll(() => watcher.heard.length).toBe(1);
  const unheard = appRouter.createCaller({ runtime: { ...world.runtime, hub: createHub() }, player: a.me });
  await unheard.match.act({ id, seat: 0, seq: 1, action: { type: "roll" } });

  const stirred = [];
  for (const device of ["kept", "ended"]) {
    const { signInId } = await openSignIn(db, await loadUser(db, a.id), { userAgent: device });
    hub.subscribe(topics.signIn(signInId), () => stirred.push(device));
  }
  await db.delete(signIns).where(eq(signIns.userAgent, "ended"));

  await auditSubscriptions(world.runtime);
  await expect.poll(() => watcher.heard.map(([, { match }]) => match.version)).toEqual([0, 1]);
  expect(stirred).toEqual(["ended"]);
  await watcher.stop();
});

test("after an outage, a disconnected player has their whole grace again", async () => {
  const [a, b] = await world.players(2);
  const { id } = await world.match([a, b], "snakes", { options: { turnSeconds: 600 } });
  await begin([a], id);
  await world.disconnect(topics.table(id), b);
  await world.skip(45_000);
  // Six seconds go by with no heartbeat.
  await world.runtime.db.update(siteClock).set({ heartbeatMs: sql`heartbeat_ms - 6000` });
  await world.runtime.clock.tick();
  await world.skip(30_000);
  expect(await refusal(a.match.drop({ id, seat: 1 }))).toBe("not-gone");
  await world.skip(31_000);
  expect(await refusal(a.match.drop({ id, seat: 1 }))).toBe("accepted");
});
