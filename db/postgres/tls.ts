import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { ConnectionOptions, SecureVersion } from "node:tls";

/** The driver's `ssl` option. "prefer" checks no certificate, and goes without TLS where the server has none. */
export type Tls = false | "prefer" | ConnectionOptions;

/** Reads a parameter of the URL, and keeps it from the driver. */
export type Take = (name: string) => string | undefined;

const MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];

/** What other clients call them. */
const SYNONYMS = new Map([
  ["true", "verify-full"],
  ["1", "verify-full"],
  ["false", "disable"],
  ["0", "disable"],
  ["no-verify", "require"],
]);

function read(parameter: string, path: string | undefined): Buffer | undefined {
  try {
    return path ? readFileSync(path) : undefined;
  } catch (cause) {
    const { code = "" } = cause as NodeJS.ErrnoException;
    throw new Error(`its ${parameter}, ${path ?? ""}, cannot be read: ${code}`, { cause });
  }
}

/** The ways to connect that libpq's `sslmode` and its relatives allow, in the order in which to try them. */
export function tlsChoices(take: Take, env: NodeJS.ProcessEnv): Tls[] {
  const [sslmode, ssl, requiressl] = [take("sslmode"), take("ssl"), take("requiressl")];
  const [sslrootcert, sslcert, sslkey] = [take("sslrootcert"), take("sslcert"), take("sslkey")];
  const strict = take("sslaccept") === "strict";
  // To Prisma, `sslcert` is the server's authority. To libpq it is the client's certificate, which has a key.
  const prismaRoot = strict && !sslkey ? sslcert : undefined;
  const root = sslrootcert ?? prismaRoot ?? env.PGSSLROOTCERT;
  const given = {
    cert: read("sslcert", prismaRoot ? undefined : (sslcert ?? env.PGSSLCERT)),
    key: read("sslkey", sslkey ?? env.PGSSLKEY),
    pfx: read("sslidentity", take("sslidentity")),
    passphrase: take("sslpassword"),
    crl: read("sslcrl", take("sslcrl")),
    minVersion: take("ssl_min_protocol_version") as SecureVersion | undefined,
    maxVersion: take("ssl_max_protocol_version") as SecureVersion | undefined,
  };
  const options: ConnectionOptions = Object.fromEntries(Object.entries(given).filter(([, value]) => value));

  // Whoever names a certificate does not expect to go without TLS.
  const implied = requiressl === "1" || sslrootcert || sslcert || sslkey || given.pfx ? "require" : "prefer";
  const asked = sslmode ?? ssl ?? (env.PGSSLMODE || env.PGSSL || implied);
  const mode = SYNONYMS.get(asked) ?? asked;
  if (!MODES.includes(mode)) throw new Error(`its sslmode must be one of ${MODES.join(", ")}`);
  if (root === "system" && (sslrootcert || mode !== "disable")) return [options];
  if (mode === "disable") return [false];

  const ca = asked === "no-verify" ? undefined : read("sslrootcert", root);
  const named = mode === "verify-full" || strict;
  const signedBy = (ca: Buffer): Tls => ({ ...options, ca, ...(!named && { checkServerIdentity: () => undefined }) });
  if (named || mode === "verify-ca") {
    if (ca) return [signedBy(ca)];
    // A public authority signs for anyone, so with those the host's name is always checked.
    const usual = join(homedir(), ".postgresql", "root.crt");
    return existsSync(usual) ? [signedBy(readFileSync(usual)), options] : [options];
  }
  const secure = ca ? signedBy(ca) : { ...options, rejectUnauthorized: false };
  if (mode === "require") return [secure];
  if (mode === "allow") return [false, secure];
  return [ca || Object.keys(options).length > 0 ? secure : "prefer", false];
}
