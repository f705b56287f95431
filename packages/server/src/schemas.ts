import { z } from '@hono/zod-openapi';
import type * as api from '../../daily/src/api.js';
import { isoDate, LEVELS } from './dailies.js';
import { REFUSALS } from './refusal.js';

/** Names a schema in /openapi.json, and holds it to the type that <doku-daily> is written against. */
const named = <Shape>(name: string, schema: z.ZodType<Shape>): z.ZodType<Shape> => schema.openapi(name);

const count = z.int().min(0);
const time = z.int().describe('Milliseconds since 1970');
const cells = z.array(count).describe('Numbered in reading order');
const text = z.string().max(4096);
const date = z.iso.date();
const name = z.string().nullable();
const puzzle = z.looseObject({}).describe('Puzzle JSON');
const rows = (most: number): z.ZodType<number[][]> => z.array(z.array(count.max(81)).max(most)).max(most);

export const dayQuery = z.object({ type: text.optional(), date: isoDate.optional() });
export const pageQuery = z.object({ page: z.coerce.number().int().min(1).max(100_000).default(1) });
export const dailyPath = z.object({ id: z.string().openapi({ example: 'yaoku-2027-03-14-easy' }) });
export const attemptPath = z.object({ id: z.string().regex(/^[\w-]{1,64}$/) });
export const weekPath = z.object({ type: z.string(), date: date.describe('Any date of the week') });

export const failure = named<api.Failure>(
  'Failure',
  z.object({ error: z.object({ code: z.enum(Object.keys(REFUSALS) as api.ErrorCode[]), message: z.string() }) }),
);

const entry = z.object({ id: z.string(), difficulty: z.enum(LEVELS) });
export const daily = named<api.Daily>('Daily', entry.extend({ type: z.string(), date, puzzle }));
export const day = named<api.Day>(
  'Day',
  z.object({
    type: z.string(),
    date,
    dailies: z.array(entry),
    today: date,
    firstDate: date,
    timezone: z.string(),
    now: time,
    nextAt: time,
    graceMs: count,
    signIn: z.object({ password: z.boolean(), reset: z.boolean(), publisher: z.boolean() }),
  }),
);

const result = z.object({
  elapsedMs: count,
  assists: count,
  finishedAt: time,
  status: z.enum(['ranked', 'too-fast', 'late', 'removed']),
});
const attempt = z.object({
  id: z.string(),
  dailyId: z.string(),
  startedAt: time,
  closesAt: time,
  assists: count,
  result: result.nullable(),
});
export const attempts = named<api.Attempts>('Attempts', z.object({ attempts: z.array(attempt), streak: count }));
export const start = named<api.Start>('Start', z.object({ dailyId: text, playedAsGuest: z.boolean().optional() }));
export const started = named<api.Started>('Started', attempt.extend({ puzzle, now: time }));
export const finished = named<api.Finished>('Finished', attempt.extend({ result }));
export const position = named<api.Position>('Position', z.object({ grid: rows(9) }));
export const checked = named<api.Checked>(
  'Checked',
  z.object({ finding: z.object({ cells, counts: z.record(z.string(), count) }), assists: count }),
);
export const hintRequest = named<api.HintRequest>(
  'HintRequest',
  z.object({ grid: rows(9), notes: rows(81).optional(), lang: text.optional() }),
);
const advice = z.object({
  kind: z.enum(['step', 'mistake', 'stuck', 'solved']),
  steps: z.array(
    z.object({
      text: z.string(),
      marked: cells,
      lit: cells,
      clues: z.array(count),
      pencilled: z.array(z.object({ cell: count, values: z.array(count), isLeft: z.boolean() })).optional(),
    }),
  ),
  cell: count.optional(),
  value: count.optional().describe('Never sent for YAOKU'),
});
export const hinted = named<api.Hinted>('Hinted', z.object({ advice, assists: count }));

const profile = z.object({ name, email: z.string().nullable() });
const credentials = z.object({ email: text, password: text });
export const player = named<api.Player>('Player', profile);
export const session = named<api.Session>('Session', z.object({ token: z.string(), player }));
export const signIn = named<api.SignIn>('SignIn', credentials);
export const signUp = named<api.SignUp>('SignUp', credentials.extend({ name: text }));
export const publisherSignIn = named<api.PublisherSignIn>('PublisherSignIn', z.object({ token: text }));
export const resetRequest = named<api.ResetRequest>(
  'ResetRequest',
  z.object({ email: text, returnTo: z.url({ protocol: /^https?$/ }).max(2048), lang: text.optional() }),
);
export const reset = named<api.Reset>('Reset', z.object({ token: text, password: text }));
export const rename = named<api.Rename>('Rename', z.object({ name: text }));
export const playerData = named<api.PlayerData>(
  'PlayerData',
  profile.extend({
    createdAt: time,
    sessions: z.array(z.object({ createdAt: time, expiresAt: time })),
    attempts: z.array(attempt.extend({ playedAsGuest: z.boolean() })),
  }),
);

const standing = z.object({ rank: count, name, solved: count, assists: count, elapsedMs: count });
export const leaderboard = named<api.Leaderboard>(
  'Leaderboard',
  z.object({ from: date, to: date, total: count, page: count, pageSize: count, entries: z.array(standing) }),
);
export const ownRank = named<api.OwnRank>(
  'OwnRank',
  z.object({ standing: standing.nullable(), total: count, streak: count }),
);

export const health = z.object({ ok: z.literal(true) });
