/** Settings of the `postgres` driver that hold for both kinds of database. */

export const QUIET = { onnotice: (): void => undefined };

/** In seconds. The driver's own back-off grows to 20, for which the site would stay down after its database is back. */
export const PERSISTENT = { ...QUIET, connect_timeout: 5, backoff: (): number => 0.1 + Math.random() / 4 };
