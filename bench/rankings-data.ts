import { sql } from "drizzle-orm";
import type { Db } from "../db/connect";
import { dayOf, mondayOf } from "../games/days";
import { enginesOf } from "../games/engines";
import { factsOf } from "../games/facts";

/**
 * Rows for a site that has run for a year. They are made by SQL and not by play, which would take days, so the matches
 * have no logs: nothing that is timed reads one. Activity is skewed, so that a few players have thousands of results.
 */
export async function fill(db: Db, players: number, matches: number): Promise<void> {
  const today = dayOf(Date.now());
  const modes = ["2048-solo", "2048-solo", "sudoku-solo", "sudoku-turns", "snakes"].map((id, index) => {
    const mode = factsOf(id);
    return { index, id, game: mode.game, seats: mode.seats.min, options: enginesOf(id).options.parse({}) };
  });
  const statements = [
    sql`select setseed(0.5)`,
    sql`set local session_replication_role = replica`,
    sql`set local work_mem = '512MB'`,
    sql`insert into users (name, name_key, kind) select 'Player ' || n, 'PLAYER ' || n, 'member' from generate_series(1, ${players}::int) n`,
    sql`create temporary table played on commit drop as
      select n, md5(n::text) as id, m.id as mode, m.game, m.seats, m.options,
        floor(${players}::int * random() ^ 2)::int as first, 1 + floor(random() * 50)::int as apart,
        now() - (1 - n::float8 / ${matches}::int) * interval '365 days' as at
      from generate_series(1, ${matches}::int) n
      join json_to_recordset(${JSON.stringify(modes)}::json) as m(index int, id text, game text, seats int, options jsonb) on m.index = n % 5`,
    sql`insert into matches (id, mode, rules_version, deal_version, options, origin_type, policy, is_private, slow, seed, seed_hash, state, version, revision, status,
        last_seqs, absent, awaited, agreed, plans, clock_ms, started_at, outcome, created_at)
      select id, mode, 1, 1, options, 'solo', '{}', false, false, id || id, id || id, '{}', 0, 0, 'finished', '[]', '[]', '[]', '[]', '[]', 0, 0,
        '{"reason": "played", "ranked": true, "results": [{"rating": null}, {"rating": null}]}', at from played order by n`,
    sql`create temporary table sat on commit drop as
      select row_number() over (order by n, seat) as result, id, mode, game, seat, at, 1 + (first + seat * apart) % ${players}::int as player,
        (n / 5 + seat) % 2 = 0 as won, round(random() * 20000) as score, 1000 + random() * 1000 as rating
      from played, generate_series(0, seats - 1) seat`,
    sql`insert into match_seats (match_id, seat, user_id, local, unfinished) select id, seat, player, false, false from sat`,
    sql`insert into results (id, match_id, seat, user_id, mode, ranked, place, won, score, rating_before, rating_after, figures, earned, unseen, finished_at)
      overriding system value select result, id, seat, player, mode, true, 2 - won::int, won, score,
        case when mode = 'sudoku-turns' then 1500 end, case when mode = 'sudoku-turns' then rating end, '{}', '[]', false, at from sat order by result`,
    sql`insert into totals select player, game, count(*), count(nullif(won, false)), 0, 0, 0, '{}', '{}' from sat group by player, game`,
    sql`create temporary view dated as select * from sat, lateral (values ('all', true),
      (${sql.raw(`'w${mondayOf(today)}', at >= '${mondayOf(today)}Z'`)}), (${sql.raw(`'d${today}', at >= '${today}Z'`)})) as p(period, within) where within`,
    sql`insert into ranking_entries select period, board, result, player, score, -score, 0, true
      from dated, unnest(array['2048', '2048-medium']) board where mode = '2048-solo'`,
    sql`insert into ranking_entries select period, board, max(result), player, max(value), -max(value), 0, true from dated, lateral (values
        ('sudoku-turns', 'sudoku-turns', rating), ('sudoku-turns', 'sudoku-turns-score', round(score / 200)), ('snakes', 'snakes-classic', round(score / 400)),
        ('sudoku-solo', ${factsOf("sudoku-solo").leaderboards[0].id}, score)) as b(of, board, value) where mode = of group by period, board, player`,
    sql`insert into ranking_entries select period, board, max(result), player, count(*), -count(*), 0, true
      from dated, unnest(array['overall', 'snakes-wins']) board where won and (board = 'overall' or mode = 'snakes') group by period, board, player`,
    sql`drop view dated`,
  ];
  await db.transaction(async (tx) => {
    for (const statement of statements) await tx.execute(statement);
  });
  await db.execute(sql`vacuum analyze`);
}
