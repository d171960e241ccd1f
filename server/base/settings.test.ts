import { expect, test } from "vitest";
import { readSettings } from "./settings";

test("nothing needs setting, and an empty variable is unset", () => {
  expect(readSettings({ DATABASE_URL: "" })).toMatchObject({
    port: 3000,
    host: "127.0.0.1",
    databaseUrl: undefined,
    trustProxy: false,
    rateLimits: true,
  });
});

test("a flag wins over its variable", () => {
  expect(readSettings({ PORT: "1", PARLOR_RATE_LIMITS: "off" }, { port: "2", host: "::" })).toMatchObject({
    port: 2,
    host: "::",
    rateLimits: false,
  });
});

test.each([
  [{ PORT: "eighty" }, {}, "PORT must be a whole number from 0 to 65535."],
  [{}, { port: "70000" }, "--port must be a whole number from 0 to 65535."],
  [{}, { host: "my computer" }, "--host must be an address of this computer, such as 127.0.0.1 or 0.0.0.0."],
  [
    { DATABASE_URL: "mysql://me:secret@db" },
    {},
    "DATABASE_URL must be like postgres://user:password@host:5432/parlor.",
  ],
  [
    { NEXTAUTH_URL: "games.example.org" },
    {},
    "NEXTAUTH_URL must be the site's address, like https://games.example.org.",
  ],
  [{ DATABASE_DIRECT_URL: "postgres://db/parlor" }, {}, "DATABASE_DIRECT_URL needs DATABASE_URL beside it."],
  [{ NEXTAUTH_SECRET: "short" }, {}, "NEXTAUTH_SECRET must be at least 16 characters long, or unset."],
  [
    { PARLOR_TRUST_PROXY: "maybe" },
    {},
    'PARLOR_TRUST_PROXY must be "on", "off" or addresses like 10.0.0.2,10.1.0.0/16.',
  ],
  [{ LOG_LEVEL: "loud" }, {}, "LOG_LEVEL must be silent, fatal, error, warn, info, debug or trace."],
])("%j %j is refused", (env, flags, message) => expect(() => readSettings(env, flags)).toThrow(new Error(message)));
