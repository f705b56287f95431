import { randomBytes } from 'node:crypto';
import { engineOf, openDatabase } from './database.js';
import { calendarOf } from './days.js';
import { type Environment, readSettings, type Settings } from './settings.js';
import type { Db } from './tables.js';
import { createWriter, type Write } from './writer.js';

/** One publisher's settings and data: what the server and the commands both work on. */
export interface Site {
  settings: Settings;
  db: Db;
  /** For the writes that every player makes. */
  write: Write;
  /** Made at the first start and kept in the database, so every instance and every backup has it. */
  secret: string;
  firstDate: string;
  now(): number;
  today(): string;
  log(line: string): void;
}

export type Surroundings = Partial<Pick<Site, 'now' | 'log'>>;

/** The first value ever offered for a name. */
async function settle(db: Db, name: string, value: string): Promise<string> {
  await db
    .insertInto('facts')
    .values({ name, value })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await db.selectFrom('facts').select('value').where('name', '=', name).executeTakeFirstOrThrow()).value;
}

export async function openSite(
  environment: Environment,
  { now = Date.now, log = console.error }: Surroundings = {},
): Promise<Site> {
  const settings = readSettings(environment);
  const db = await openDatabase(settings);
  const today = calendarOf(settings.DOKU_TIMEZONE, now);
  const secret = await settle(db, 'secret', randomBytes(32).toString('base64url'));
  const write = createWriter(db, engineOf(settings));
  return { settings, db, write, secret, firstDate: await settle(db, 'firstDate', today()), now, today, log };
}
