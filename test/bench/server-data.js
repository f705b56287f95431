// Fills a server's SQLite database in bulk, with ten results for each player.
import { sqliteFileIn } from '../../packages/server/dist/server/src/database.js';
import { addDays } from '../../packages/server/dist/server/src/days.js';
import { BUCKET_WIDTHS, NO_SCORE, worthOf } from '../../packages/server/dist/server/src/score.js';
import { weeklyBoard } from '../../packages/server/dist/server/src/standings.js';
import { DAILIES, dependency, MIDDAY, TODAY } from '../durability/instance.js';

const Sqlite = dependency('better-sqlite3');

/** Everyone has played each day of this week, and one in a hundred for 300 days before it. */
const DAYS = 307;

export const tokenOf = (player) => `token${`${player}`.padStart(27, '0')}`;

const upTo = (count) => `with recursive up(n) as (select 0 union all select n + 1 from up where n + 1 < ${count})`;
const below = (limit) => `abs(random() % ${limit})`;
const letters = (count) => `lower(hex(randomblob(${count / 2})))`;

/**
 * The server must have made its tables and today's easy Daily, and be stopped.
 * Players are numbered from 0, and the newcomers, who have a session and no attempt, follow them.
 */
export function seed(folder, players, newcomers) {
  const db = new Sqlite(sqliteFileIn(folder));
  for (const pragma of ['journal_mode = OFF', 'foreign_keys = OFF', 'cache_size = -1000000']) db.pragma(pragma);
  db.function('token_of', tokenOf);
  db.exec('create temp table days (ago integer primary key, date, week, midday)');
  const addDay = db.prepare('insert into days values (?, ?, ?, ?)');
  for (let ago = 0; ago < DAYS; ago++) {
    const date = addDays(TODAY, -ago);
    addDay.run(ago, date, weeklyBoard('yaoku', date), MIDDAY - ago * 86_400_000);
  }
  const worth = `${worthOf(0, 0)} + assists * ${worthOf(1, 0) - worthOf(0, 0)} + finished_at - started_at`;
  const [created, expires] = [0, 365].map((days) => `'${addDays(TODAY, days)}T00:00:00.000Z'`);
  const indexes = db.prepare("select name, sql from sqlite_schema where type = 'index' and sql not null").all();
  for (const { name } of indexes) db.exec(`drop index "${name}"`);
  db.exec(`begin;
    update facts set value = '${addDays(TODAY, -DAYS)}' where name = 'firstDate';
    create temp table levels as select key as level, value as name from json_each('["easy", "medium", "hard"]');
    insert or ignore into dailies (id, puzzle)
      select 'yaoku-' || date || '-' || name, (select puzzle from dailies where id = '${DAILIES[0]}') from days, levels;

    create temp table players as ${upTo(players + newcomers)} select n, ${letters(32)} as id from up;
    insert into user (id, name, email, emailVerified, createdAt, updatedAt)
      select id, 'Player ' || n, 'player' || n || '@example.com', 0, ${created}, ${created} from players;
    insert into session (id, token, userId, expiresAt, createdAt, updatedAt)
      select ${letters(32)}, token_of(n), id, ${expires}, ${created}, ${created} from players;

    create temp table plays as
      select id, date, midday - 3600000 - ${below(36_000_000)} as began, iif(ago, (n + ago) % 3, 0) as level
      from (select n, id, days.* from days cross join players where ago < 7
        union all select n, id, days.* from players cross join days where n % 100 = 0 and ago >= 7)
      where n < ${players};
    insert into attempts (id, daily_id, type, date, player_id, identity, started_at, closes_at, assists,
        played_as_guest, finished_at, status)
      select ${letters(36)}, 'yaoku-' || date || '-' || name, 'yaoku', date, id, ${letters(22)}, began,
        began + 86400000, max(0, ${below(8)} - 4), 0, began + 30000 + ${below(600)} * ${below(1000)} + ${below(1000)}, 'ranked'
      from plays cross join levels using (level);

    insert into standings (player_id, board, score)
      select player_id, daily_id, ${NO_SCORE} + ${worth} from attempts order by 1, 2;
    insert into standings (player_id, board, score)
      select player_id, week, ${NO_SCORE} + sum(${worth}) from attempts join days using (date) group by 1, 2;
    ${indexes.map(({ sql }) => `${sql};`).join('\n')}
    ${BUCKET_WIDTHS.map(
      (width, level) => `insert into tallies (board, level, bucket, count)
        select board, ${level}, score / ${width}, count(*) from standings group by 1, 3;`,
    ).join('\n')}
    commit`);
  const results = db.prepare('select count(*) from attempts').pluck().get();
  db.close();
  return results;
}

/** A player's rank among the results since a date, counted from the attempts alone. */
export async function plainRank({ rowsOf }, player, since) {
  // Grouping by an expression keeps SQLite from reading the whole table through an index.
  const [{ rank }] = await rowsOf(`with totals as materialized (
      select player_id || '' as player, -count(*) as unsolved, sum(assists) as assists, sum(finished_at - started_at) as ms
      from attempts where status = 'ranked' and date >= '${since}' group by 1)
    select 1 + count(*) as rank from totals where (unsolved, assists, ms) <
      (select unsolved, assists, ms from totals join session on player = "userId" where token = '${tokenOf(player)}')`);
  return Number(rank);
}
