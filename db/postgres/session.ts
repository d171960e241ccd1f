import type { PendingQuery, Row, Sql, TransactionSql } from "postgres";

/** What Parlor's statements take for granted, and a server, a database or a role may have set otherwise. */
export const SESSION = {
  // From 1 up, a float is written with all the digits that it takes to read it back.
  extra_float_digits: "1",
  DateStyle: "ISO",
  TimeZone: "UTC",
  standard_conforming_strings: "on",
  // At a stricter level, the loser of a race fails where it should wait and see the winner's row.
  default_transaction_isolation: "read committed",
};

export const quoteName = (name: string): string => `"${name.replaceAll('"', '""')}"`;

const quoteText = (text: string): string => `E'${text.replace(/['\\]/g, "$&$&")}'`;

/**
 * A client for Drizzle that repeats `SESSION` and the schema in every transaction. A pooler may give each to another
 * session, so nothing set before would hold, and anything set for longer would reach its other clients.
 */
export function settingEachTransaction(client: Sql, schema: string): Sql {
  const { default_transaction_isolation: level, ...rest } = SESSION;
  const settings = Object.entries(rest).map(([name, value]) => [name, quoteText(value)]);
  // `SET LOCAL` warns outside `BEGIN`. Inside it, a `SELECT` would keep the caller from choosing another level.
  const inBlock = [...settings, ["search_path", quoteName(schema)]]
    .map(([name, value]) => `set local ${name} = ${value}`)
    .join(";");
  const alone = [...settings, ["search_path", quoteText(quoteName(schema))]]
    .map(([name, value]) => `set_config('${name}', ${value}, true)`)
    .join();

  // A batch is one transaction, and takes no more round trips than its last statement.
  async function run(query: PendingQuery<Row[]>): Promise<unknown> {
    const isolate = client.unsafe(`set transaction_isolation = '${level}'`);
    return (await client.batch([isolate, client.unsafe(`select ${alone}`), query]))[2];
  }

  return {
    options: client.options,
    unsafe(...given: Parameters<Sql["unsafe"]>) {
      const query = client.unsafe<Row[]>(...given);
      return {
        values() {
          void query.values();
          return run(query);
        },
        then: (...handlers: Parameters<Promise<unknown>["then"]>) => run(query).then(...handlers),
      };
    },
    begin: (work: (tx: TransactionSql) => Promise<unknown>) =>
      client.begin(`isolation level ${level}`, async (tx) => {
        await tx.unsafe(inBlock);
        return work(tx);
      }),
  } as unknown as Sql;
}
