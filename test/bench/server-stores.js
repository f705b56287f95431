// Where the server benchmark keeps its data. Each store starts from a folder that holds a seeded SQLite database.
import { randomUUID } from 'node:crypto';
import { openDatabase, sqliteFileIn } from '../../packages/server/dist/server/src/database.js';
import { readSettings } from '../../packages/server/dist/server/src/settings.js';
import { dependency } from '../durability/instance.js';

const Sqlite = dependency('better-sqlite3');
const { Client } = dependency('pg');

/** Each comes after those that it refers to. */
const TABLES = ['facts', 'dailies', 'user', 'session', 'attempts', 'standings', 'tallies'];
const ROWS_AT_ONCE = 10_000;

function sqlite(folder) {
  const db = new Sqlite(sqliteFileIn(folder));
  return { settings: { DOKU_DATA: folder }, rowsOf: (query) => db.prepare(query).all(), close: () => db.close() };
}

async function copy(folder, client) {
  const db = new Sqlite(sqliteFileIn(folder), { readonly: true });
  for (const table of TABLES) {
    const rows = [];
    const flush = () =>
      client.query(`insert into "${table}" select * from json_populate_recordset(null::"${table}", $1)`, [
        JSON.stringify(rows.splice(0)),
      ]);
    for (const row of db.prepare(`select * from "${table}"`).iterate())
      if (rows.push(row) === ROWS_AT_ONCE) await flush();
    await flush();
  }
  db.close();
  await client.query('vacuum analyze');
}

/** The database that the URL names may be in use, so the benchmark makes another beside it, and drops that. */
async function postgres(folder, given) {
  const name = `doku_bench_${randomUUID().slice(0, 8)}`;
  const settings = { DATABASE_URL: Object.assign(new URL(given), { pathname: name }).href };
  const [owner, client] = [new Client(given), new Client(settings.DATABASE_URL)];
  await owner.connect();
  await owner.query(`create database ${name}`);
  async function close() {
    await client.end();
    await owner.query(`drop database ${name} with (force)`);
    await owner.end();
  }
  try {
    await (await openDatabase(readSettings(settings))).destroy();
    await client.connect();
    await copy(folder, client);
  } catch (error) {
    await close();
    throw error;
  }
  return { settings, rowsOf: async (query) => (await client.query(query)).rows, close };
}

const { DATABASE_URL } = process.env;

export const ENGINE = DATABASE_URL ? 'PostgreSQL' : 'SQLite';

/** Gives the server's `settings`, `rowsOf(query)` and `close()`. */
export const openStore = (folder) => (DATABASE_URL ? postgres(folder, DATABASE_URL) : sqlite(folder));
