import { NewerDatabase, Unfit } from "../migrate";

const CERTIFICATE = /CERT|UNABLE_TO_VERIFY/;

function remedy({ code = "", message }: NodeJS.ErrnoException): string {
  if (/^unrecognized configuration parameter/.test(message))
    return "Neither Parlor nor PostgreSQL knows that parameter, so remove it from the URL.";
  if (/^unsupported (startup|options) parameter/i.test(message))
    return "The pooler refuses that parameter, so remove it from the URL. Name a schema with ?schema=, and make other settings with ALTER ROLE.";
  if (code === "SSL_NOT_SUPPORTED") return "Turn on TLS in the server, or give the URL sslmode=prefer.";
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID") return "Use the host name that is in the server's certificate.";
  if (CERTIFICATE.test(code))
    return "Name the file of the authority that signed the server's certificate in sslrootcert.";
  if (code === "42501") return "Grant the role that right, or connect as the one that owns Parlor's tables.";
  return "Check the address and the server.";
}

/** Why the database at `setting` could not be opened, and what to do. It never repeats the URL, which holds a password. */
export function explain(cause: unknown, setting: string): Error {
  if (cause instanceof Unfit) return cause;
  if (cause instanceof NewerDatabase)
    return new Error(
      `${cause.message} If another Drizzle app has migrated it since, see "Roles and schemas" in docs/hosting.md.`,
    );
  const root: unknown = cause instanceof AggregateError ? cause.errors[0] : cause;
  const error = root instanceof Error ? root : new Error();
  return new Error(`Cannot use the database at ${setting} (${error.message || "no answer"}). ${remedy(error)}`, {
    cause,
  });
}
