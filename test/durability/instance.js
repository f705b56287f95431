// The compiled server as a process of its own on loopback, and what a player does with it.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import { solve } from '../../packages/server/dist/engine/src/index.js';
import { addDays, mondayOf } from '../../packages/server/dist/server/src/days.js';
import { PUBLISHER_SECRET, signToken } from '../server/token.js';

const SERVER = new URL('../../packages/server/', import.meta.url);
const TIMEOUT_MS = 30_000;

/** Loads one of the server's own dependencies. */
export const dependency = createRequire(SERVER);
const { Pool } = dependency('undici');

/** Every server's clock starts at midday in Chicago on a coming Sunday, so no run meets a midnight. */
export const TODAY = addDays(mondayOf(new Date().toISOString().slice(0, 10)), 13);
export const MIDDAY = Date.parse(`${TODAY}T18:00Z`);
const AHEAD_MS = MIDDAY - Date.now();

export const DAILIES = ['easy', 'medium', 'hard'].map((level) => `yaoku-${TODAY}-${level}`);
export const WEEKLY = `/leaderboards/weekly/yaoku/${TODAY}`;

export const solutionOf = (puzzle) => solve(puzzle).solutions[0];

/** Calls a function this many times at once. */
export const together = (count, call) => Promise.all(Array.from({ length: count }, (_, index) => call(index)));

/** Starts the server, or another script that prints its address, with its clock some minutes on. */
export async function launch(settings, { minutes = 0, script = new URL('dist/server/src/main.js', SERVER) } = {}) {
  const aheadAt = (later) => AHEAD_MS + later * 60_000;
  const child = fork(script, {
    execArgv: ['--import', import.meta.resolve('./probe.js')],
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    env: {
      HOST: '127.0.0.1',
      PORT: '0',
      DOKU_RATE_LIMIT: '1000000000',
      DOKU_PUBLISHER_SECRET: PUBLISHER_SECRET,
      CLOCK_AHEAD_MS: `${aheadAt(minutes)}`,
      ...settings,
    },
  });
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const ended = once(child, 'close');
  const orEnd = (event) => Promise.race([event, ended.then(() => assert.fail(`The server ended.\n${log}`))]);
  const [line] = await orEnd(once(createInterface(child.stdout), 'line'));
  const pool = new Pool(line.match(/http:\/\/127\.0\.0\.1:\d+/)[0], {
    headersTimeout: TIMEOUT_MS,
    bodyTimeout: TIMEOUT_MS,
  });

  async function probe(message) {
    child.send(message);
    return (await orEnd(once(child, 'message')))[0];
  }

  /** @param route Such as `POST /attempts`. */
  async function send(route, { token, body } = {}) {
    const [method, path] = route.split(' ');
    const response = await pool.request({
      method,
      path,
      headers: { 'content-type': body && 'application/json', authorization: token && `Bearer ${token}` },
      body: JSON.stringify(body),
    });
    return { status: response.statusCode, headers: response.headers, body: await response.body.json() };
  }

  async function ask(route, options) {
    const { status, body } = await send(route, options);
    if (status !== 200) assert.fail(`${route}: ${status} ${JSON.stringify(body)}\n${log}`);
    return body;
  }

  return {
    pool,
    send,
    ask,
    log: () => log,
    usage: () => probe({}),
    setClock: (later) => probe({ aheadMs: aheadAt(later) }),
    start: (token, dailyId) => ask('POST /attempts', { token, body: { dailyId } }),
    finish: (token, id, grid) => ask(`POST /attempts/${id}/finish`, { token, body: { grid } }),
    async signIn(name) {
      const token = signToken({ sub: name, name });
      return (await ask('POST /sessions/publisher', { body: { token } })).token;
    },
    async kill() {
      child.kill('SIGKILL');
      await ended;
    },
  };
}
