import postgres, { type Options } from "postgres";
import { QUIET } from "../driver";
import { MARKER_TABLE } from "../migrate";
import { explain } from "./explain";
import type { Tls } from "./tls";
import { readUrl, type Address } from "./url";

/** A way to the database that has been seen to work. */
export interface Route {
  url: string;
  options: Options<Record<string, never>>;
  /** Where Parlor's tables are, or will be. */
  schema: string;
  pooled: boolean;
}

/** Of a search path with no schema that the role can use, the one that was meant. */
function firstNamed(path: string): string {
  const names = (path.match(/"(?:[^"]|"")+"|[^,\s"]+/g) ?? []).map((name) =>
    name.startsWith('"') ? name.slice(1, -1).replaceAll('""', '"') : name.toLowerCase(),
  );
  return names.find((name) => name !== "$user") ?? "public";
}

async function visit(address: Address, ssl: Tls): Promise<Route> {
  const options = { ...address.options, ssl };
  const client = postgres(address.url, { ...QUIET, connect_timeout: 10, ...options, max: 1, prepare: false });
  try {
    const found = await client<[{ pid: number; schema: string | null; path: string }]>`
      select pg_backend_pid() as pid, current_setting('search_path') as path, coalesce(
        (select nspname from pg_class c join pg_namespace n on n.oid = relnamespace where c.oid = to_regclass(${MARKER_TABLE})),
        current_schema()
      ) as schema`;
    const [{ pid, schema, path }] = found;
    // A pooler greets its client with a process id of its own making.
    const pooled = address.pooled || pid !== found.state.pid;
    const url = address.url.replace(/(?<=[?&])search_path=[^&]*&?/gi, "");
    return { url, options, schema: address.schema ?? schema ?? firstNamed(path), pooled };
  } finally {
    await client.end({ timeout: 1 });
  }
}

/** Like libpq, tries the next way after a failed handshake or a refused sign-in, but not where nothing answers. */
function mayDiffer(error: unknown): boolean {
  const { code = "", syscall = "" } = error as NodeJS.ErrnoException;
  if (error instanceof postgres.PostgresError) return /^(28|08P01)/.test(code);
  return !(error instanceof AggregateError || code === "CONNECT_TIMEOUT" || /connect|getaddrinfo/.test(syscall));
}

/** Connects once, to learn whether with TLS, whether through a pooler, and to which schema. */
export async function reach(url: string, setting: string): Promise<Route> {
  let address: Address;
  try {
    address = readUrl(url);
  } catch (cause) {
    throw new Error(`Cannot use ${setting}, since ${(cause as Error).message}.`, { cause });
  }
  const errors: unknown[] = [];
  for (const ssl of address.tls) {
    try {
      return await visit(address, ssl);
    } catch (error) {
      errors.push(error);
      if (!mayDiffer(error)) break;
    }
  }
  // The server's word says more than a failed handshake, and its word on anything but `pg_hba.conf` says most.
  const answers = errors.filter((error) => error instanceof postgres.PostgresError);
  throw explain(answers.find(({ code }) => code !== "28000") ?? answers.at(0) ?? errors[0], setting);
}
