// The Daily server with a million results, and with a tenth of that, under 50 clients on loopback.
// It runs on SQLite, or on the PostgreSQL server that DATABASE_URL names.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../tools/project.mjs';
import { figure, percentile, printTable, verdict } from './measure.js';

// Any command installs and compiles the server first.
execFileSync(process.execPath, [join(root, 'packages/server/start.mjs'), '--help'], { stdio: ['ignore', 'ignore', 2] });
const { DAILIES, launch, solutionOf, TODAY, together, WEEKLY } = await import('../durability/instance.js');
const { plainRank, seed, tokenOf } = await import('./server-data.js');
const { ENGINE, openStore } = await import('./server-stores.js');
const { mondayOf } = await import('../../packages/server/dist/server/src/days.js');

const CLIENTS = 50;
const ROUNDS = 4;
const READS_A_ROUND = 10_000;
const WARM_UP = 1000;
const TIMED = 3000;
const LONGEST_LOAD_MS = 30_000;
const [DAILY] = DAILIES;
const BOARD = `/leaderboards/daily/${DAILY}`;

/** Each client sends its next request as soon as it has an answer. Any answer but 200 ends the benchmark. */
async function load(server, count, request) {
  const times = [];
  const before = await server.usage();
  const began = performance.now();
  let next = 0;
  await together(CLIENTS, async () => {
    while (next < count) {
      const sent = performance.now();
      assert.ok(sent - began < LONGEST_LOAD_MS, 'The server is too slow to measure.');
      await request(next++);
      times.push(performance.now() - sent);
    }
  });
  return { times, wallMs: performance.now() - began, cpuMs: (await server.usage()).cpuMs - before.cpuMs };
}

/** undici's lowest level, with the body unread, so that the client holds the server back as little as it can. */
const fetchOnly = ({ pool }, path) =>
  new Promise((resolve, reject) =>
    pool.dispatch(
      { method: 'GET', path },
      {
        onRequestStart() {},
        onResponseStart: (_, status) => status === 200 || reject(new Error(`${path}: ${status}`)),
        onResponseEnd: resolve,
        onResponseError: (_, error) => reject(error),
      },
    ),
  );

/** Rates as shares of the bare route's. The routes take turns, after a round that warms them up. */
async function rates(server, bare) {
  const routes = [
    ['Bare Hono route', bare, '/'],
    ["Today's puzzle", server, `/dailies/${DAILY}`],
    ["Daily board's first page", server, BOARD],
    ["Weekly board's first page", server, WEEKLY],
  ].map(([name, target, path]) => ({ name, target, path, wallMs: 0, cpuMs: 0 }));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const route of routes) {
      const spent = await load(route.target, READS_A_ROUND, () => fetchOnly(route.target, route.path));
      if (round) for (const clock of ['wallMs', 'cpuMs']) route[clock] += spent[clock] / (ROUNDS * READS_A_ROUND);
    }
  }
  return routes.map((route) => ({
    ...route,
    byWall: routes[0].wallMs / route.wallMs,
    byCpu: routes[0].cpuMs / route.cpuMs,
  }));
}

async function waits(server, players) {
  const rows = [];
  async function time(name, request) {
    await load(server, WARM_UP, request);
    const { times, cpuMs } = await load(server, TIMED, (index) => request(WARM_UP + index));
    rows.push({ name, median: percentile(times, 50), p99: percentile(times, 99), cpuMs: cpuMs / TIMED });
  }
  // A prime stride visits players all over the tables, and none twice.
  const ownRank = (board) => (index) => server.ask(`GET ${board}/me`, { token: tokenOf((index * 7919) % players) });
  await time('Own rank, daily', ownRank(BOARD));
  await time('Own rank, weekly', ownRank(WEEKLY));
  // The spare parameter keeps each answer out of the server's cache.
  const deepPage = (index) => 1 + ((index * 7919) % (players / 20));
  await time('Any page of a board', (index) => server.ask(`GET ${BOARD}?page=${deepPage(index)}&n=${index}`));
  const ids = [];
  await time('Start', async (index) => (ids[index] = (await server.start(tokenOf(players + index), DAILY)).id));
  await server.setClock(3);
  const grid = solutionOf((await server.ask(`GET /dailies/${DAILY}`)).puzzle);
  await time('Finish', async (index) => {
    assert.equal((await server.finish(tokenOf(players + index), ids[index], grid)).result.status, 'ranked');
  });
  return rows;
}

/** The seeded results and the server's own must add up to the boards that a plain count gives. */
async function checkBoards(server, store, players) {
  for (const [board, since, player] of [
    [BOARD, TODAY, players + TIMED],
    [WEEKLY, mondayOf(TODAY), players / 2],
  ]) {
    const { standing, total } = await server.ask(`GET ${board}/me`, { token: tokenOf(player) });
    assert.deepEqual([standing.rank, total], [await plainRank(store, player, since), players + WARM_UP + TIMED]);
  }
}

async function measure(players, bare) {
  const folder = mkdtempSync(join(tmpdir(), 'doku-bench-'));
  let server, store;
  try {
    server = await launch({ DOKU_DATA: folder });
    await server.ask(`GET /dailies/${DAILY}`);
    await server.kill();
    assert.equal(seed(folder, players, WARM_UP + TIMED), players * 10);
    store = await openStore(folder);
    server = await launch(store.settings);
    const measured = { rates: await rates(server, bare), waits: await waits(server, players) };
    await checkBoards(server, store, players);
    return { ...measured, megabytes: (await server.usage()).peakBytes / 1e6 };
  } finally {
    await server?.kill();
    await store?.close();
    rmSync(folder, { recursive: true });
  }
}

const bare = await launch({}, { script: new URL('bare-hono.js', import.meta.url) });
const tenth = await measure(10_000, bare);
const full = await measure(100_000, bare);
await bare.kill();

const growth = (small, large) => `×${(large / small).toFixed(2)}`;
printTable(
  `Server: shared reads on ${ENGINE}, with 1,000,000 results and 100,000 on one Daily`,
  full.rates.map(({ name, wallMs, cpuMs, byWall, byCpu }, index) => ({
    Request: name,
    'A second': figure(1000 / wallMs),
    'Server CPU, µs': figure(cpuMs * 1000),
    'Share of bare rate': byWall.toFixed(2),
    'The same, by CPU': byCpu.toFixed(2),
    'CPU from a tenth': growth(tenth.rates[index].cpuMs, cpuMs),
    'Half or more': index ? verdict(Math.min(byWall, byCpu) >= 0.5) : '',
  })),
);
printTable(
  `Server: a player's own requests, with ${CLIENTS} clients`,
  full.waits.map(({ name, median, p99, cpuMs }, index) => ({
    Request: name,
    'Median, ms': figure(median),
    '99th percentile, ms': figure(p99),
    'With a tenth, ms': figure(tenth.waits[index].p99),
    'Server CPU, µs': figure(cpuMs * 1000),
    'CPU from a tenth': growth(tenth.waits[index].cpuMs, cpuMs),
    'Under 50 ms': verdict(p99 < 50),
  })),
);
printTable('Server: peak resident memory', [
  {
    MB: figure(full.megabytes),
    'With a tenth, MB': figure(tenth.megabytes),
    'From a tenth': growth(tenth.megabytes, full.megabytes),
    'Under 200 MB': verdict(full.megabytes < 200),
  },
]);
