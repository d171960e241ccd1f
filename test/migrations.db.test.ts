import { sql } from "drizzle-orm";
import { beforeAll, expect, test } from "vitest";
import { TABLES } from "../db/backup/tables";
import { migrations } from "../db/migrate";
import { matches } from "../db/schema";
import { english } from "../messages/english";
import { unrankedOf } from "../server/core/matches/queries/describe";
import { loadMatch } from "../server/core/matches/storage/load";
import { readSuspicion } from "../server/features/rankings/record-results";
import { useWorld } from "./world";

/* Rows as version 0.1.0 writes them: before the migrations, and after them, while it still serves during an upgrade. */

const world = useWorld();
const run = (statement) => world.runtime.db.execute(sql.raw(statement));
const RELEASED_MIGRATIONS = 2;

const UNRANKED = [
  "a bot is playing",
  "players share a device",
  "a guest is playing",
  "a hint was taken",
  "the puzzle is imported",
  "played on from a given position",
  "a practice game",
  "the board is not a preset",
  "it has house rules",
];
const SUSPECTS = ["27 digits in 2.0 s", "1600 moves in 10 s"];

const ORIGINS = [
  { id: "solo", old: {}, now: { originType: "solo", originId: null, policy: {} } },
  { id: "public", old: { lobby: "'lobby'" }, now: { originType: "lobby", originId: "lobby", policy: {} } },
  {
    id: "private",
    old: { lobby: "'lobby'", isPrivate: true },
    now: { originType: "lobby", originId: "lobby", policy: { spectators: false } },
  },
  {
    id: "daily",
    old: { daily: `'{"level": "medium", "day": "2026-03-01"}'`, endsBy: 1772420400000 },
    now: {
      originType: "daily",
      originId: "2048-solo:medium:2026-03-01",
      policy: {
        hints: false,
        restarts: false,
        endsBy: 1772420400000,
        sharedUntil: Date.parse("2026-03-02"),
        leaderboard: "daily:2048-solo:medium:2026-03-01",
      },
    },
  },
];

async function insertMatch(id, { lobby = null, isPrivate = false, daily = null, endsBy = null, unranked } = {}) {
  await run(`insert into matches (id, mode, rules_version, deal_version, options, lobby_id, is_private, slow, daily, ends_by,
      unranked, seed, seed_hash, state, version, revision, status, last_seqs, absent, awaited, agreed, plans, clock_ms, started_at)
    values ('${id}', '2048-solo', 1, 1, '{}', ${lobby}, ${isPrivate}, false, ${daily}, ${endsBy},
      ${unranked ? `'${unranked}'` : null}, '', '', '{}', 0, 0, 'finished', '[]', '[]', '[]', '[]', '[]', 0, 0)`);
  await run(`insert into match_seats (match_id, seat, user_id, bot, label, local) values
    ('${id}', 0, 1, null, null, false), ('${id}', 1, null, 'novice', 'Novice bot 2', false), ('${id}', 2, null, 'expert', 'Expert bot', false)`);
}

async function writeAsReleased(when, number) {
  for (const { id, old } of ORIGINS) await insertMatch(`${when} ${id}`, old);
  for (const unranked of UNRANKED) await insertMatch(`${when} ${unranked}`, { unranked });
  for (const [index, suspect] of SUSPECTS.entries())
    await run(`insert into results (match_id, seat, user_id, mode, ranked, place, won, score, figures, earned, suspect, unseen)
      values ('${when} ${ORIGINS[index].id}', 0, 1, '2048-solo', true, 1, true, 0, '{}', '[]', '${suspect}', false)`);
  await run(
    `insert into chat_messages (room, number, user_id, text) values ('lobby', ${number}, 1, '${when}'), ('${when} public', 1, 1, '${when}')`,
  );
}

beforeAll(async () => {
  const statements = migrations().map((migration) => migration.sql);
  await run(`drop table ${TABLES.join(", ")}`);
  for (const statement of statements.slice(0, RELEASED_MIGRATIONS).flat()) await run(statement);
  await run(`insert into users (name, name_key, kind) values ('Deleted player', '#1', 'deleted')`);
  await run(
    `insert into lobbies (id, code, mode, options, seats, visibility, status) values ('lobby', '', 'snakes', '{}', 2, 'link', 'started')`,
  );
  await writeAsReleased("before", 1);
  await world.runtime.db.transaction(async (tx) => {
    for (const statement of statements.slice(RELEASED_MIGRATIONS).flat()) await tx.execute(sql.raw(statement));
  });
  await writeAsReleased("during", 2);
});

test.each(["before", "during"])("what was written %s the upgrade reads as it did", async (when) => {
  const load = (id) => loadMatch(world.runtime.db, `${when} ${id}`);
  for (const { id, now } of ORIGINS) {
    const { originType, originId, policy } = await load(id);
    expect({ originType, originId, policy }).toEqual(now);
  }
  for (const sentence of UNRANKED) expect(unrankedOf((await load(sentence)).unranked).unranked).toBe(sentence);
  expect((await load("solo")).seats.map(({ name }) => name)).toEqual(["Deleted player", "Novice bot 2", "Expert bot"]);
  const suspects = await run(`select suspect from results where match_id like '${when}%' order by id`);
  expect(suspects.map(({ suspect }) => english.phrase(readSuspicion(suspect)))).toEqual(SUSPECTS);
  const rooms = await run(`select room_type as type from chat_messages where text = '${when}' order by room = 'lobby'`);
  expect(rooms.map(({ type }) => type)).toEqual(["match", "lobby"]);
});

test("the migration leaves codes, and no sentence", async () => {
  const stored = await run(`select unranked as text from matches where id like 'before%' and unranked is not null
    union select label from match_seats where match_id like 'before%' and bot is not null
    union select name from users
    union select suspect::json->>'key' from results where match_id like 'before%'`);
  expect(stored.length).toBe(UNRANKED.length + SUSPECTS.length + 3);
  expect(stored.filter(({ text }) => text.includes(" "))).toEqual([]);
});

test.each(ORIGINS)("version 0.1.0 still reads a new $id match as such", async ({ id, now }) => {
  const released = async (of) =>
    (await run(`select lobby_id, is_private, daily, ends_by from matches where id = '${of}'`))[0];
  const match = await loadMatch(world.runtime.db, `before ${id}`);
  await world.runtime.db.insert(matches).values({ ...match, ...now, id: `new ${id}` });
  expect(await released(`new ${id}`)).toEqual(await released(`before ${id}`));
});
