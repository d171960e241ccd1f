import envPaths from "env-paths";
import { BlockList, isIPv6 } from "node:net";
import { resolve } from "node:path";
import { z } from "zod";

const port = "a whole number from 0 to 65535";
const onOrOff = z.stringbool('"on" or "off"');

const networks = z
  .string()
  .transform((list) => list.split(",").map((network) => network.trim()))
  .pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()])))
  .transform((list) => {
    const found = new BlockList();
    for (const [address, bits] of list.map((network) => network.split("/"))) {
      const v6 = isIPv6(address);
      found.addSubnet(address, Number(bits ?? (v6 ? 128 : 32)), v6 ? "ipv6" : "ipv4");
    }
    return found;
  });

const address = (example: string): z.ZodURL => z.url({ protocol: /^https?$/, error: `an address like ${example}` });

const postgresUrl = z.string().regex(/^postgres(ql)?:\/\//, "like postgres://user:password@host:5432/parlor");

/** Each message completes "… must be". */
const schema = z.object({
  PORT: z
    .string()
    .regex(/^\d{1,5}$/, port)
    .transform(Number)
    .pipe(z.number().max(65535, port))
    .default(3000),
  PARLOR_HOST: z
    .union([z.ipv4(), z.ipv6(), z.hostname()], "an address of this computer, such as 127.0.0.1 or 0.0.0.0")
    .default("127.0.0.1"),
  PARLOR_DATA_DIR: z.string().default(envPaths("parlor", { suffix: "" }).data),
  DATABASE_URL: postgresUrl.optional(),
  DATABASE_DIRECT_URL: postgresUrl.optional(),
  NEXTAUTH_URL: z.url({ protocol: /^https?$/, error: "the site's address, like https://games.example.org" }).optional(),
  NEXTAUTH_SECRET: z.string().min(16, "at least 16 characters long, or unset").optional(),
  PARLOR_TRUST_PROXY: z.union([onOrOff, networks], '"on", "off" or addresses like 10.0.0.2,10.1.0.0/16').default(false),
  PARLOR_METRICS_TOKEN: z.string().min(16, "at least 16 characters long, or unset").optional(),
  PARLOR_RATE_LIMITS: onOrOff.default(true),
  GITHUB_ID: z.string().optional(),
  GITHUB_SECRET: z.string().optional(),
  GITHUB_URL: address("https://github.com").default("https://github.com"),
  GOOGLE_ID: z.string().optional(),
  GOOGLE_SECRET: z.string().optional(),
  GOOGLE_URL: address("https://accounts.google.com").default("https://accounts.google.com"),
  LOG_LEVEL: z
    .enum(
      ["silent", "fatal", "error", "warn", "info", "debug", "trace"],
      "silent, fatal, error, warn, info, debug or trace",
    )
    .default("info"),
});

interface Provider {
  clientId: string;
  clientSecret: string;
  url: string;
}

function providerOf(given: z.infer<typeof schema>, name: "GITHUB" | "GOOGLE"): Provider | undefined {
  const [clientId, clientSecret] = [given[`${name}_ID`], given[`${name}_SECRET`]];
  if (clientId && clientSecret) return { clientId, clientSecret, url: given[`${name}_URL`].replace(/\/$/, "") };
  if (clientId || clientSecret) throw new Error(`${name}_ID and ${name}_SECRET must be set together.`);
  return undefined;
}

export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl?: string;
  /** The same database without a pooler. */
  databaseDirectUrl?: string;
  publicUrl?: string;
  secret?: string;
  /** Whose forwarded headers count: everyone's, nobody's, or those from the listed addresses. */
  trustProxy: boolean | BlockList;
  metricsToken?: string;
  rateLimits: boolean;
  github?: Provider;
  google?: Provider;
  logLevel: string;
}

export interface Flags {
  port?: string;
  host?: string;
}

/** A flag wins over its variable, and an empty variable counts as unset. A refusal never repeats the value, which may be secret. */
export function readSettings(env: Record<string, string | undefined>, flags: Flags = {}): Settings {
  const given = { ...env, PORT: flags.port ?? env.PORT, PARLOR_HOST: flags.host ?? env.PARLOR_HOST };
  const parsed = schema.safeParse(Object.fromEntries(Object.entries(given).filter(([, value]) => value)));
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    const variable = String(path[0]);
    const flag = { PORT: flags.port && "--port", PARLOR_HOST: flags.host && "--host" }[variable];
    throw new Error(`${flag || variable} must be ${message}.`);
  }
  const { data } = parsed;
  if (data.DATABASE_DIRECT_URL && !data.DATABASE_URL)
    throw new Error("DATABASE_DIRECT_URL needs DATABASE_URL beside it.");
  return {
    port: data.PORT,
    host: data.PARLOR_HOST,
    dataDir: resolve(data.PARLOR_DATA_DIR),
    databaseUrl: data.DATABASE_URL,
    databaseDirectUrl: data.DATABASE_DIRECT_URL,
    publicUrl: data.NEXTAUTH_URL,
    secret: data.NEXTAUTH_SECRET,
    trustProxy: data.PARLOR_TRUST_PROXY,
    metricsToken: data.PARLOR_METRICS_TOKEN,
    rateLimits: data.PARLOR_RATE_LIMITS,
    github: providerOf(data, "GITHUB"),
    google: providerOf(data, "GOOGLE"),
    logLevel: data.LOG_LEVEL,
  };
}
