import { tlsChoices, type Take, type Tls } from "./tls";
import { SESSION } from "./session";

/** They tune a client that Parlor does not use, or label the URL for whoever issued it. */
const HARMLESS = [
  // libpq
  ...["client_encoding", "fallback_application_name", "gssdelegation", "gsslib", "keepalives_count"],
  ...["keepalives_interval", "krbsrvname", "load_balance_hosts", "max_protocol_version", "sslcompression", "sslsni"],
  // Prisma and node-postgres
  ...["max_connection_lifetime", "max_idle_connection_lifetime", "pool_timeout", "socket_timeout"],
  ...["statement_cache_size", "uselibpqcompat"],
  // Supabase
  ...["pool_mode", "supa", "workaround"],
];

/** To ignore one of these would connect to another server, or less safely, than was meant. */
const UNSUPPORTED: Record<string, { unless?: string[]; remedy: string }> = {
  gssencmode: { unless: ["disable", "prefer"], remedy: "Use sslmode to encrypt" },
  hostaddr: { remedy: "Give the address as the host" },
  passfile: { remedy: "Name the file in PGPASSFILE" },
  replication: { unless: ["false", "off", "no", "0"], remedy: "Remove it" },
  requirepeer: { remedy: "Remove it" },
  service: { remedy: "Write out the host, the user and the database" },
  sslcertmode: { unless: ["allow"], remedy: "Give sslcert and sslkey, or neither" },
  sslcrldir: { remedy: "Name one file in sslcrl" },
};

/** PostgreSQL cuts a longer name short. */
const NAME_BYTES = 63;

export interface Address {
  /** With the driver's own parameters, and those that it passes to the server as settings. */
  url: string;
  tls: Tls[];
  options: { max?: number; connect_timeout?: number; keep_alive?: number };
  schema?: string;
  /** The URL says that it leads to a pooler. */
  pooled: boolean;
}

function wholeNumber(take: Take, name: string): number | undefined {
  const value = take(name);
  if (value !== undefined && !/^\d{1,6}$/.test(value)) throw new Error(`its ${name} must be a number from 0 to 999999`);
  // To libpq and Prisma, 0 is the default or no limit.
  return Number(value) || undefined;
}

/** Reads a URL written for libpq, Prisma or a hosted database. An error completes "Cannot use the URL, since …". */
export function readUrl(url: string, env: NodeJS.ProcessEnv = process.env): Address {
  // `URL` cannot read a list of hosts.
  const [, base, query] = /^([^?]*)\??([^#]*)/.exec(url) ?? ["", url, ""];
  const parameters = new URLSearchParams(query);
  const take: Take = (name) => {
    const value = parameters.getAll(name).at(-1);
    parameters.delete(name);
    return value || undefined;
  };

  for (const [name, { unless = [], remedy }] of Object.entries(UNSUPPORTED)) {
    const value = take(name);
    if (value !== undefined && !unless.includes(value)) throw new Error(`its ${name} is not supported. ${remedy}`);
  }
  const overruled = Object.keys(SESSION).map((name) => name.toLowerCase());
  for (const name of [...parameters.keys()]) if ([...HARMLESS, ...overruled].includes(name.toLowerCase())) take(name);
  if (parameters.get("target_session_attrs") === "any") take("target_session_attrs");

  const [prismaSchema, jdbcSchema] = [take("schema"), take("currentSchema")];
  const schema = prismaSchema ?? jdbcSchema;
  if (schema && (Buffer.byteLength(schema) > NAME_BYTES || schema.includes("\0")))
    throw new Error(`its schema must be a name of at most ${NAME_BYTES} bytes`);
  const idleSeconds = wholeNumber(take, "keepalives_idle");
  const options = {
    max: wholeNumber(take, "connection_limit"),
    connect_timeout: wholeNumber(take, "connect_timeout"),
    keep_alive: take("keepalives") === "0" ? 0 : idleSeconds,
  };
  const pooled = take("pgbouncer") === "true";
  const choices = tlsChoices(take, env);
  const host = parameters.get("host") ?? (/^[^/]*\/\/(?:[^/]*@)?([^/]*)/.exec(base)?.[1] || env.PGHOST);
  const overSocket = /^(\/|%2f)/i.test(host ?? "");
  return {
    url: `${base}?${parameters.toString()}`,
    tls: overSocket ? [false] : choices,
    options: Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)),
    schema,
    pooled,
  };
}
