// From a score to its rank and back. Either is a few short runs of tallies, however many results there are.
import { type RawBuilder, sql } from 'kysely';
import { precompiled } from './precompiled.js';
import { BUCKET_WIDTHS, NO_SCORE } from './score.js';
import type { Db } from './tables.js';

/** The board, then a first value and an end for the buckets of each level, and last for single scores. */
type Ranges = [board: string, ...bounds: number[]];

const countAhead = precompiled((db, given: Ranges) => {
  const board = given[0];
  const inRange = (column: string, level: number): RawBuilder<boolean> =>
    sql`${sql.ref(column)} >= ${given[1 + level * 2]} and ${sql.ref(column)} < ${given[2 + level * 2]}`;
  const tallied = (level: number, condition = sql<boolean>`true`): RawBuilder<number> =>
    sql`(select coalesce(sum(count), 0) from tallies where board = ${board} and level = ${sql.lit(level)} and ${condition})`;
  const ahead = [
    ...BUCKET_WIDTHS.map((_, level) => tallied(level, inRange('bucket', level))),
    sql`(select count(*) from standings where board = ${board} and ${inRange('score', BUCKET_WIDTHS.length)})`,
  ];
  return db.selectNoFrom([tallied(0).as('total'), sql<number>`1 + ${sql.join(ahead, sql` + `)}`.as('rank')]);
});

const findTallies = precompiled((db, given: { board: string; level: number; first: number; end: number }) =>
  db
    .selectFrom('tallies')
    .select(['bucket', 'count'])
    .where((where) => where.and({ board: given.board, level: given.level }))
    .where('bucket', '>=', given.first)
    .where('bucket', '<', given.end)
    .orderBy('bucket'),
);

/** How many stand on a board, and the rank of a score: at each level, the buckets before its own in the wider one. */
export async function place(db: Db, board: string, score = 0): Promise<{ total: number; rank: number }> {
  const startOf = (width = Infinity): number => score - (score % width);
  const bounds = [...BUCKET_WIDTHS, 1].flatMap((width, level) => [
    startOf(BUCKET_WIDTHS[level - 1]) / width,
    startOf(width) / width,
  ]);
  return (await countAhead(db, [board, ...bounds]))[0];
}

/** Where a board goes on after so many rows: `skip` rows on from the score `least`. Undefined past its end. */
export async function seek(db: Db, board: string, rows: number): Promise<{ least: number; skip: number } | undefined> {
  let [least, skip] = [0, rows];
  for (let level = 0; skip && level < BUCKET_WIDTHS.length; level++) {
    const width = BUCKET_WIDTHS[level];
    const end = (least + (BUCKET_WIDTHS[level - 1] ?? NO_SCORE)) / width;
    const tallies = await findTallies(db, { board, level, first: least / width, end });
    let passed = 0;
    while (passed < tallies.length && tallies[passed].count <= skip) skip -= tallies[passed++].count;
    // A narrower level falls short only if a result went meanwhile, and the next bucket is then the place.
    if (passed === tallies.length) return level ? { least: end * width, skip } : undefined;
    least = tallies[passed].bucket * width;
  }
  return { least, skip };
}
