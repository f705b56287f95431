import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe } from 'node:test';
import { solve } from '../../packages/engine/src/index.js';
import { startServer } from '../../packages/server/src/server.js';
import { startPostgres } from './postgres.js';
import { PUBLISHER_SECRET, signToken } from './token.js';

/** Loads one of the server's own dependencies. */
export const requireOfServer = createRequire(new URL('../../packages/server/package.json', import.meta.url));

export const PASSWORD = 'correct horse';

/** A Wednesday, at noon in Chicago. */
export const NOON = Date.parse('2027-03-10T18:00:00Z');
export const DAY_MS = 86_400_000;

/** `call('POST /attempts', body)` gives the status, headers and body. `call.ok` gives the body of a success. */
export function clientOf(url, token) {
  async function call(route, body, headers) {
    const [method, path] = route.split(' ');
    const response = await fetch(url + path, {
      method,
      body: body && JSON.stringify(body),
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
    });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined };
  }
  call.token = token;
  call.ok = async (...asked) => {
    const { status, body, text } = await call(...asked);
    assert.ok(status < 300, `${asked[0]}: ${status} ${text}`);
    return body;
  };
  /** The status and code of a failure, such as `404 not-found`. */
  call.refusal = async (...asked) => {
    const { status, body } = await call(...asked);
    return `${status} ${body?.error?.code}`;
  };
  return call;
}

export const solutionOf = (puzzle) => solve(puzzle).solutions[0];

export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), 'doku-server-'));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function launch(t, settings, start) {
  const environment = {
    PORT: '0',
    DOKU_PUBLISHER_SECRET: PUBLISHER_SECRET,
    DOKU_RATE_LIMIT: '100000',
    DOKU_SIGN_IN_LIMIT: '1000',
    ...settings,
  };
  const clock = { now: start };
  const logs = [];
  const running = await startServer(environment, { now: () => clock.now, log: (line) => logs.push(line) });
  let closing;
  const close = () => (closing ??= running.close());
  t.after(close);
  const guest = clientOf(running.url);
  const as = (token) => clientOf(running.url, token);
  return {
    ...running,
    close,
    environment,
    clock,
    logs,
    guest,
    as,
    signUp: async (name, email = `${name}@example.com`) =>
      as((await guest.ok('POST /account', { name, email, password: PASSWORD })).token),
    /** Quicker than signing up, as no password is hashed. */
    subscriber: async (name, sub = randomUUID()) =>
      as((await guest.ok('POST /sessions/publisher', { token: signToken({ sub, name }) })).token),
    /** Plays a whole official attempt, moving the clock on. */
    async play(player, dailyId, { ms = 60_000, assists = 0, playedAsGuest } = {}) {
      const { id, puzzle } = await player.ok('POST /attempts', { dailyId, playedAsGuest });
      const grid = solutionOf(puzzle);
      const grids = [grid, grid.map((row) => row.map(() => 0))];
      for (let count = 0; count < assists; count++)
        await player.ok(`POST /attempts/${id}/check`, { grid: grids[count % 2] });
      clock.now += ms;
      return player.ok(`POST /attempts/${id}/finish`, { grid });
    },
  };
}

/**
 * Declares tests once for SQLite and once for PostgreSQL, or for the one in DOKU_TEST_DATABASE.
 * `serve(t, settings, time)` starts a server with an injected clock, on a new database unless the settings name one.
 */
export function onEachDatabase(title, declare) {
  for (const engine of process.env.DOKU_TEST_DATABASE?.split(',') ?? ['sqlite', 'postgres']) {
    describe(`${title} (${engine})`, () => {
      let postgres;
      if (engine === 'postgres') {
        before(async () => (postgres = await startPostgres()));
        after(() => postgres?.close());
      }
      const emptyDatabase = async (t) =>
        postgres ? { DATABASE_URL: await postgres.createDatabase() } : { DOKU_DATA: scratchFolder(t) };
      const serve = async (t, settings = {}, start = NOON) =>
        launch(
          t,
          { ...(!settings.DATABASE_URL && !settings.DOKU_DATA && (await emptyDatabase(t))), ...settings },
          start,
        );
      declare(serve, { engine, emptyDatabase });
    });
  }
}
