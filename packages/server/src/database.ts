import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { type Dialect, Kysely, PostgresDialect, type PostgresPoolClient, SqliteDialect } from 'kysely';
import { LRUCache } from 'lru-cache';
import pg from 'pg';
import { migrate } from './migrations/index.js';
import type { Settings } from './settings.js';
import type { Db, Tables } from './tables.js';

export type Engine = 'sqlite' | 'postgres';

const TIMEOUT_MS = 5000;

const failures = new WeakSet<object>();

/** Whether an error came from the database or from the way to it. */
export const isDatabaseFailure = (error: object): boolean => failures.has(error);

export const engineOf = ({ DATABASE_URL }: Settings): Engine => (DATABASE_URL ? 'postgres' : 'sqlite');

export const sqliteFileIn = (folder: string): string => join(folder, 'doku.sqlite');

function sqlite(folder: string): Dialect {
  const file = sqliteFileIn(folder);
  // It holds secrets, so it is made for its owner alone. SQLite gives its side files the same mode.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  closeSync(openSync(file, 'a', 0o600));
  const database = new Sqlite(file, { timeout: TIMEOUT_MS });
  for (const pragma of ['journal_mode = WAL', 'synchronous = FULL', 'foreign_keys = ON']) database.pragma(pragma);
  // Every request waits while the log is copied into the database, so that is done in smaller, shorter steps.
  database.pragma('wal_autocheckpoint = 250');
  // Kysely prepares each query afresh, which costs more than running most of them.
  const prepare = database.prepare.bind(database);
  const statements = new LRUCache<string, Sqlite.Statement>({ max: 200, memoMethod: (text) => prepare(text) });
  return new SqliteDialect({ database: Object.assign(database, { prepare: (text: string) => statements.memo(text) }) });
}

function postgres(connectionString: string): Dialect {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    keepAlive: true,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
    idle_in_transaction_session_timeout: TIMEOUT_MS * 2,
  });
  // Unheard, a lost connection would end the process. The query that it breaks reports it.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect().catch((error: Error) => {
      failures.add(error);
      throw error;
    });
    // After a timeout a connection may be inside a transaction still, so it is never used again.
    let broken: Error | undefined;
    const query = async (text: string, values: unknown[]): Promise<pg.QueryResult> => {
      if (broken) throw broken;
      return client.query(text, values).catch((error: Error) => {
        if (!(error instanceof pg.DatabaseError) || error.severity === 'FATAL') broken = error;
        throw error;
      });
    };
    return { query, release: () => client.release(broken) } as unknown as PostgresPoolClient;
  }
  return new PostgresDialect({ pool: { connect, end: () => pool.end() } });
}

/** Connects, and brings the tables up to date. */
export async function openDatabase(settings: Settings): Promise<Db> {
  const db = new Kysely<Tables>({
    dialect: settings.DATABASE_URL ? postgres(settings.DATABASE_URL) : sqlite(settings.DOKU_DATA),
    log: (event) => void (event.level === 'error' && failures.add(event.error as object)),
  });
  try {
    await migrate(db, engineOf(settings));
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return db;
}
