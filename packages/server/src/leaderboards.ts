import type { Leaderboard, OwnRank, Standing } from '../../daily/src/api.js';
import type { Caller } from './accounts.js';
import { addDays, mondayOf } from './days.js';
import { precompiled } from './precompiled.js';
import { place, seek } from './ranks.js';
import { readScore } from './score.js';
import type { Site } from './site.js';
import { weeklyBoard } from './standings.js';
import { streakOf } from './streaks.js';

const PAGE_SIZE = 20;

export interface Board {
  id: string;
  type: string;
  from: string;
  to: string;
}

export const boardOfDaily = ({ id, type, date }: { id: string; type: string; date: string }): Board => ({
  id,
  type,
  from: date,
  to: date,
});

export function boardOfWeek({ type, date }: { type: string; date: string }): Board {
  const from = mondayOf(date);
  return { id: weeklyBoard(type, date), type, from, to: addDays(from, 6) };
}

const findPage = precompiled((db, { board, least, skip }: { board: string; least: number; skip: number }) => {
  const onPage = db
    .selectFrom('standings')
    .select(['score', 'player_id'])
    .where('board', '=', board)
    .where('score', '>=', least)
    .orderBy('score')
    .orderBy('player_id')
    .limit((where) => where.lit(PAGE_SIZE))
    .offset(skip);
  return db
    .selectFrom(onPage.as('page'))
    .innerJoin('user', 'user.id', 'page.player_id')
    .select(['score', 'name'])
    .orderBy('score')
    .orderBy('player_id');
});

const findScore = precompiled((db, { player, board }: { player: string; board: string }) =>
  db.selectFrom('standings').select('score').where('player_id', '=', player).where('board', '=', board),
);

export async function pageOf({ db }: Site, { id, from, to }: Board, page: number): Promise<Leaderboard> {
  const skipped = (page - 1) * PAGE_SIZE;
  const start = await seek(db, id, skipped);
  const rows = start ? await findPage(db, { board: id, ...start }) : [];
  // The first row may tie with the page before.
  const first = await place(db, id, rows[0]?.score);
  const entries = rows.map(({ score, name }): Standing => {
    const index = rows.findIndex((row) => row.score === score);
    return { rank: index ? skipped + index + 1 : first.rank, name: name || null, ...readScore(score) };
  });
  return { from, to, total: first.total, page, pageSize: PAGE_SIZE, entries };
}

export async function ownRank(site: Site, board: Board, { id, name }: Caller): Promise<OwnRank> {
  const [own] = await findScore(site.db, { player: id, board: board.id });
  const { total, rank } = await place(site.db, board.id, own?.score);
  return {
    standing: own ? { rank, name: name || null, ...readScore(own.score) } : null,
    total,
    streak: await streakOf(site, id, board.type),
  };
}
