import { createHmac, randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Grid } from '../../core/src/grid.js';
import { review } from '../../core/src/review.js';
import type * as api from '../../daily/src/api.js';
import type { Caller } from './accounts.js';
import type { Dailies, OpenDaily } from './dailies.js';
import { precompiled } from './precompiled.js';
import { refuse } from './refusal.js';
import type { Site } from './site.js';
import { addResult } from './standings.js';
import { streakOf } from './streaks.js';
import type { AttemptRow } from './tables.js';
import { check, hint, readValues } from './tutor.js';

/** Nobody moves to a cell and fills it five times a second, even knowing the answer. */
const FASTEST_MS_PER_CELL = 200;

type Fields<Name extends keyof AttemptRow> = Pick<AttemptRow, Name>;

type Fresh = Omit<AttemptRow, 'assists' | 'last_check' | 'last_hint' | 'finished_at' | 'status'>;

const insertAttempt = precompiled((db, given: Fresh) => {
  const { id, daily_id, type, date, player_id, identity, started_at, closes_at, played_as_guest } = given;
  return db
    .insertInto('attempts')
    .values({ id, daily_id, type, date, player_id, identity, started_at, closes_at, played_as_guest })
    .onConflict((conflict) => conflict.columns(['daily_id', 'identity']).doNothing())
    .returningAll();
});

const findByIdentity = precompiled((db, { daily_id, identity }: Fields<'daily_id' | 'identity'>) =>
  db.selectFrom('attempts').selectAll().where('daily_id', '=', daily_id).where('identity', '=', identity),
);

const findById = precompiled((db, { id }: Fields<'id'>) => db.selectFrom('attempts').selectAll().where('id', '=', id));

const findOfDay = precompiled((db, { player_id, type, date }: Fields<'player_id' | 'type' | 'date'>) =>
  db
    .selectFrom('attempts')
    .selectAll()
    .where((where) => where.and({ player_id, type, date }))
    .orderBy('started_at'),
);

const finishAttempt = precompiled(
  (db, { id, player_id, finished_at, status }: Fields<'id' | 'player_id' | 'finished_at' | 'status'>) =>
    db
      .updateTable('attempts')
      .set({ finished_at, status })
      .where((where) => where.and({ id, player_id }))
      .where('status', 'is', null)
      .returningAll(),
);

export const describeAttempt = (row: AttemptRow): api.Attempt => ({
  id: row.id,
  dailyId: row.daily_id,
  startedAt: row.started_at,
  closesAt: row.closes_at,
  assists: row.assists,
  result: row.status && {
    elapsedMs: row.finished_at! - row.started_at,
    assists: row.assists,
    finishedAt: row.finished_at!,
    status: row.status,
  },
});

function judge({ model: { layout, givens } }: OpenDaily, row: AttemptRow, now: number): api.Result['status'] {
  if (now > row.closes_at) return 'late';
  const blanks = layout.cells.filter((cell) => !givens[cell]).length;
  return now - row.started_at < blanks * FASTEST_MS_PER_CELL ? 'too-fast' : 'ranked';
}

/** Official play. Every step is one conditional write, so it is safe to repeat, and to race across instances. */
export class Attempts {
  constructor(
    private readonly site: Site,
    private readonly dailies: Dailies,
  ) {}

  async start(caller: Caller, { dailyId, playedAsGuest }: api.Start): Promise<api.Started> {
    const { db, write, secret, settings } = this.site;
    const { type, date, endsAt, puzzle } = await this.dailies.open(dailyId);
    const identity = createHmac('sha256', secret).update(`${dailyId} ${caller.email}`).digest('base64url').slice(0, 22);
    const now = this.site.now();
    const fresh: Fresh = {
      // Ids that rise with time share a page of their index, which is then written once for many starts.
      id: `${now.toString(36)}-${randomUUID()}`,
      daily_id: dailyId,
      type,
      date,
      player_id: caller.id,
      identity,
      started_at: now,
      closes_at: endsAt + settings.DOKU_GRACE_MINUTES * 60_000,
      played_as_guest: playedAsGuest ? 1 : 0,
    };
    const [inserted] = now < endsAt ? await write((trx) => insertAttempt(trx, fresh)) : [];
    const row = inserted ?? (await findByIdentity(db, fresh))[0] ?? refuse('closed');
    if (row.player_id !== caller.id) refuse('attempt-used');
    if (playedAsGuest && !row.played_as_guest && !row.status)
      await db.updateTable('attempts').set({ played_as_guest: 1 }).where('id', '=', row.id).execute();
    return { ...describeAttempt(row), puzzle, now: this.site.now() };
  }

  async list(caller: Caller, asked: { type?: string; date?: string }): Promise<api.Attempts> {
    const { type, date } = this.dailies.published(asked);
    const rows = await findOfDay(this.site.db, { player_id: caller.id, type, date });
    return { attempts: rows.map(describeAttempt), streak: await streakOf(this.site, caller.id, type) };
  }

  async read(caller: Caller, id: string): Promise<api.Started> {
    const { row, daily } = await this.#own(caller, id);
    return { ...describeAttempt(row), puzzle: daily.puzzle, now: this.site.now() };
  }

  async check(caller: Caller, id: string, { grid }: api.Position): Promise<api.Checked> {
    const { daily, values, assists } = await this.#assist(caller, id, 'last_check', grid);
    return { finding: await check(daily, values), assists };
  }

  async hint(caller: Caller, id: string, asked: api.HintRequest): Promise<api.Hinted> {
    const { daily, values, assists } = await this.#assist(caller, id, 'last_hint', asked.grid);
    return { advice: await hint(daily, values, asked), assists };
  }

  async finish(caller: Caller, id: string, { grid }: api.Position): Promise<api.Finished> {
    const now = this.site.now();
    const { row, daily } = await this.#own(caller, id);
    if (row.status) return describeAttempt(row) as api.Finished;
    if (!review(daily.model, readValues(daily, grid)).solved) refuse('not-solved');
    // Another instance's clock may be a little ahead of this one's.
    const ending = { ...row, finished_at: Math.max(now, row.started_at), status: judge(daily, row, now) };
    const finished = await this.site.write(async (trx) => {
      const [changed] = await finishAttempt(trx, ending);
      if (changed?.status === 'ranked') await addResult(trx, changed);
      return changed;
    });
    return describeAttempt(finished ?? (await this.#own(caller, id)).row) as api.Finished;
  }

  async #own(caller: Caller, id: string): Promise<{ row: AttemptRow; daily: OpenDaily }> {
    const [row] = await findById(this.site.db, { id });
    if (row?.player_id !== caller.id) refuse('not-found');
    return { row, daily: await this.dailies.open(row.daily_id) };
  }

  /** Counts an assist before it is given, unless the last of its kind was about the same grid. */
  async #assist(
    caller: Caller,
    id: string,
    last: 'last_check' | 'last_hint',
    grid: Grid,
  ): Promise<{ daily: OpenDaily; values: number[]; assists: number }> {
    const { daily } = await this.#own(caller, id);
    const values = readValues(daily, grid);
    const counted = await this.site.db
      .updateTable('attempts')
      .set('assists', sql`assists + case when ${sql.ref(last)} = ${values.join()} then 0 else 1 end`)
      .set(last, values.join())
      .where('id', '=', id)
      .where('status', 'is', null)
      .returning('assists')
      .executeTakeFirst();
    return { daily, values, assists: (counted ?? refuse('finished')).assists };
  }
}
