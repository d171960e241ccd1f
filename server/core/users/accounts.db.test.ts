import { eq, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { signIns } from "@/db/schema";
import { refusal, told, useWorld } from "@/test/world";
import { resetPassword } from "./change-password";
import { findUser } from "./find";
import { findSignIn, signIn } from "./sign-ins";

const world = useWorld({ PARLOR_RATE_LIMITS: "on" });
const password = "pâte à choux";
const register = (name, chosen = password) => world.api().account.register({ name, password: chosen });
const attempt = (name, given = password, address = "a") =>
  signIn(world.runtime, { name, password: given, address, userAgent: "test" });

test("a player signs in by any spelling of their name and password, which is kept as argon2id", async () => {
  await register("Zoë 7");
  expect((await findUser(world.runtime.db, "Zoë 7")).passwordHash).toMatch(/^\$argon2id\$/);
  expect(await attempt("ZOE\u0308 7", password.normalize("NFD"))).toMatchObject({ name: "Zoë 7" });
  expect([await attempt("Zoë 7", "wrong password"), await attempt("Nobody"), await attempt("a\0b")]).toEqual([
    null,
    null,
    null,
  ]);
});

test("of several who take one name at once, one gets it", async () => {
  const answers = await Promise.all(["Ravi", "RAVI", "Ｒａｖｉ"].map((name) => refusal(register(name))));
  expect(answers.sort()).toEqual(["accepted", "name-taken", "name-taken"]);
});

test.each(["1234567", "x".repeat(257)])("a password of the wrong length is refused", async (chosen) => {
  expect(await told(register("Short", chosen))).toBe("A password has 8 to 256 characters.");
});

test("a sign-in is revoked by its owner and by nobody else", async () => {
  await Promise.all([register("Owner"), register("Other")]);
  const [phone, laptop, other] = [await attempt("Owner"), await attempt("Owner"), await attempt("Other")];
  await world.api(other).account.revoke({ id: phone.signInId });
  expect(await findSignIn(world.runtime, phone.signInId)).toEqual(phone);
  await world.api(laptop).account.revoke({ id: phone.signInId });
  expect(await findSignIn(world.runtime, phone.signInId)).toBeNull();
  expect(await world.api(laptop).account.signIns()).toMatchObject([{ id: laptop.signInId, current: true }]);
});

test("ten wrong passwords stop the guesser, and not the owner elsewhere", async () => {
  await register("Guarded");
  for (let guess = 0; guess < 10; guess++) await attempt("Guarded", `guess ${guess}`, "guesser");
  await expect(attempt("Guarded", password, "guesser")).rejects.toThrow(
    "Too many wrong passwords. Try again in 5 minutes.",
  );
  expect(await attempt("Guarded", password, "home")).not.toBeNull();
});

test.each([
  [
    "Recovered",
    (name, code) =>
      world
        .api()
        .account.recover({ name, code, password })
        .then(() => password),
  ],
  ["Reset", (name) => resetPassword(world.runtime, name)],
])("%s: a new password lifts the lock of wrong ones, for that name only", async (name, renew) => {
  const { recoveryCode } = await register(name);
  await register(`${name} not`);
  for (const locked of [name, `${name} not`])
    await Promise.all(Array.from({ length: 10 }, () => attempt(locked, "a guess", "phone")));
  expect(await attempt(name, await renew(name, recoveryCode), "phone")).toMatchObject({ name });
  expect(await refusal(attempt(`${name} not`, password, "phone"))).toBe("too-many");
});

test("a sign-in lasts 90 days from its last use", async () => {
  await register("Regular");
  const { signInId } = await attempt("Regular");
  async function isLiveAfter(days) {
    const expiresAt = sql`expires_at - ${days} * interval '1 day'`;
    await world.runtime.db.update(signIns).set({ expiresAt }).where(eq(signIns.id, signInId));
    return (await findSignIn(world.runtime, signInId)) !== null;
  }
  expect([await isLiveAfter(89), await isLiveAfter(89), await isLiveAfter(91)]).toEqual([true, true, false]);
});

test("a player waits in at most ten lobbies", async () => {
  const host = await world.player();
  const create = () => refusal(host.lobby.create({ mode: "snakes", seats: 2 }));
  for (let lobby = 0; lobby < 10; lobby++) expect(await create()).toBe("accepted");
  expect(await create()).toBe("too-many");
});
