// Keeps the boards. Each change to a result calls in here within its own transaction, so no read adds anything up.
import { sql } from 'kysely';
import { mondayOf } from './days.js';
import { precompiled, type Query } from './precompiled.js';
import { BUCKET_WIDTHS, NO_SCORE, worthOf } from './score.js';
import type { AttemptRow, Db, Tables } from './tables.js';

interface Move {
  board: string;
  from: number;
  to: number;
}

type Tally = Tables['tallies'];

/** As many as one result can change: four on the Daily's board, and eight on the week's. */
const TALLIES_AT_ONCE = 12;

/** One statement for each number of rows. Each takes the rows' values in one list. */
const addToTallies: Query<(string | number)[], unknown>[] = Array.from({ length: TALLIES_AT_ONCE + 1 }, (_, length) =>
  precompiled((db, flat) => {
    const rowAt = (at: number): Tally =>
      ({ board: flat[at], level: flat[at + 1], bucket: flat[at + 2], count: flat[at + 3] }) as Tally;
    return db
      .insertInto('tallies')
      .values(Array.from({ length }, (_, index) => rowAt(index * 4)))
      .onConflict((conflict) =>
        conflict.columns(['board', 'level', 'bucket']).doUpdateSet({ count: sql`tallies.count + excluded.count` }),
      );
  }),
);

const addToScores = precompiled(
  (db, given: { player: string; daily: string; week: string; first: number; change: number }) =>
    db
      .insertInto('standings')
      .values([given.daily, given.week].map((board) => ({ board, player_id: given.player, score: given.first })))
      .onConflict((conflict) =>
        conflict.columns(['player_id', 'board']).doUpdateSet({ score: sql`standings.score + ${given.change}` }),
      )
      .returning(['board', 'score']),
);

/** A Daily's own board has the Daily's id. */
export const weeklyBoard = (type: string, date: string): string => `${type}-${mondayOf(date)}-week`;

async function tally(trx: Db, moves: Move[]): Promise<void> {
  const changes = new Map<string, Tally>();
  const add = (board: string, score: number, count: number): void =>
    BUCKET_WIDTHS.forEach((width, level) => {
      const bucket = Math.floor(score / width);
      const key = `${board} ${level} ${bucket}`;
      changes.set(key, { board, level, bucket, count: count + (changes.get(key)?.count ?? 0) });
    });
  for (const { board, from, to } of moves) {
    if (from !== NO_SCORE) add(board, from, -1);
    if (to !== NO_SCORE) add(board, to, 1);
  }
  // Every transaction locks these rows in the same order, so none deadlocks.
  const rows = [...changes.keys()].sort().map((key) => changes.get(key)!);
  while (rows.length) {
    const some = rows.splice(0, TALLIES_AT_ONCE);
    await addToTallies[some.length](
      trx,
      some.flatMap(({ board, level, bucket, count }) => [board, level, bucket, count]),
    );
  }
}

async function shift(trx: Db, attempt: AttemptRow, sign: 1 | -1): Promise<void> {
  const player = attempt.player_id!;
  const change = sign * worthOf(attempt.assists, attempt.finished_at! - attempt.started_at);
  const week = weeklyBoard(attempt.type, attempt.date);
  const scores = await addToScores(trx, { player, daily: attempt.daily_id, week, first: NO_SCORE + change, change });
  if (sign < 0)
    await trx.deleteFrom('standings').where('player_id', '=', player).where('score', '=', NO_SCORE).execute();
  await tally(
    trx,
    scores.map(({ board, score }) => ({ board, from: score - change, to: score })),
  );
}

export const addResult = (trx: Db, attempt: AttemptRow): Promise<void> => shift(trx, attempt, 1);

export const withdrawResult = (trx: Db, attempt: AttemptRow): Promise<void> => shift(trx, attempt, -1);

export async function withdrawPlayer(trx: Db, player: string): Promise<void> {
  const gone = await trx
    .deleteFrom('standings')
    .where('player_id', '=', player)
    .returning(['board', 'score'])
    .execute();
  await tally(
    trx,
    gone.map(({ board, score }) => ({ board, from: score, to: NO_SCORE })),
  );
}
