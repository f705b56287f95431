import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { generate } from '../../packages/engine/src/index.js';
import { schedule } from '../../packages/server/src/publisher.js';
import { onEachDatabase, requireOfServer, scratchFolder } from './harness.js';
import { freePort, postgresProgram } from './postgres.js';

const run = promisify(execFile);
const dailyId = 'yaoku-2027-03-10-easy';

async function command({ environment }, ...given) {
  const main = ['--import', 'tsx', 'packages/server/src/main.ts'];
  return (await run(process.execPath, [...main, ...given], { env: { PATH: process.env.PATH, ...environment } })).stdout;
}

onEachDatabase('The publisher', (serve, { engine, emptyDatabase }) => {
  test('schedules a sound puzzle for a future day, and no other', async (t) => {
    const server = await serve(t, { DOKU_TYPES: 'numdoku' });
    const puzzle = { title: 'Ours', ...generate({ type: 'numdoku', difficulty: 'easy', seed: 'own' }) };
    const offer = (date, what) => schedule(server.site, date, 'easy', JSON.stringify(what));
    await assert.rejects(offer('2027-03-10', puzzle), /after 2027-03-10/);
    await assert.rejects(offer('2099-02-30', puzzle), /Expected a date/);
    await assert.rejects(offer('2099-01-01', generate({ type: 'yaoku', seed: 'own' })), /DOKU_TYPES/);
    for (const value of [10, 11])
      await assert.rejects(
        offer('2099-01-01', { size: 2, circles: [{ row: 1, col: 1, value }] }),
        /exactly one solution/,
      );
    const file = join(scratchFolder(t), 'ours.json');
    writeFileSync(file, JSON.stringify(puzzle));
    assert.equal(await command(server, 'schedule', '2099-01-01', 'easy', file), 'Scheduled numdoku-2099-01-01-easy.\n');
    assert.equal(await server.guest.refusal('GET /dailies/numdoku-2099-01-01-easy'), '404 not-found');
    server.clock.now = Date.parse('2099-01-01T06:00Z');
    assert.deepEqual((await server.guest.ok('GET /dailies/numdoku-2099-01-01-easy')).puzzle, puzzle);
  });

  test('lists flags, and removes a result and a name', async (t) => {
    const server = await serve(t);
    const { play, subscriber, guest } = server;
    const [peeker, rude] = [await subscriber('Peeker'), await subscriber('Rude Word')];
    const { id } = await play(peeker, dailyId, { playedAsGuest: true });
    await play(await subscriber('Bot'), dailyId, { ms: 1 });
    await play(rude, dailyId);
    const lines = (await command(server, 'flags', '--json', '--since', '2027-03-10')).trim().split('\n');
    const flagged = lines.map((line) => JSON.parse(line)).map(({ name, flags }) => `${name} ${flags}`);
    assert.deepEqual(flagged, ['Peeker played-as-guest', 'Bot too-fast']);
    await command(server, 'remove-result', id);
    await assert.rejects(command(server, 'remove-result', id), { code: 1, stderr: /No ranked result/ });
    await command(server, 'remove-name', 'rude word');
    assert.equal((await play(peeker, dailyId)).result.status, 'removed');
    assert.deepEqual(
      (await guest.ok(`GET /leaderboards/daily/${dailyId}`)).entries.map(({ name }) => name),
      [null],
    );
    assert.equal(await rude.refusal('PATCH /account', { name: 'RUDE-word' }), '400 bad-name');
  });

  test('is told in plain words what stopped a command', async (t) => {
    const server = await serve(t);
    const empty = scratchFolder(t);
    const refusedBy = (settings, given, stderr) =>
      assert.rejects(command({ environment: { ...server.environment, ...settings } }, ...given), { stderr });
    if (engine === 'postgres') {
      const DATABASE_URL = `postgres://doku:hush@127.0.0.1:${await freePort()}/doku`;
      return refusedBy({ DATABASE_URL }, ['flags'], /^The database cannot be used: connection refused\. Check/);
    }
    await refusedBy({}, ['bakup', 'copy'], /unknown command 'bakup'\n\(Did you mean backup\?\)/);
    const absent = join(empty, 'absent.json');
    await refusedBy({}, ['schedule', '2099-01-01', 'easy', absent], `${absent}: no such file or directory.\n`);
    await refusedBy({}, ['schedule', '2099-01-01', 'easy', empty], `${empty}: this is a folder.\n`);
    await refusedBy({ PORT: new URL(server.url).port }, [], /^Cannot listen on [\d.:]+: address already in use/);
    for (const given of [
      ['backup', absent],
      ['remove-name', 'Rude'],
    ])
      await refusedBy({ DOKU_DATA: empty }, given, /There is no database/);
  });

  test('backs up a running server, and restores it elsewhere', async (t) => {
    const server = await serve(t);
    const ada = await server.signUp('Ada');
    await server.play(ada, dailyId);
    assert.match(await command(server, 'results', 'ADA', '--since', '2027-03-01', '--json'), /"name":"Ada"/);
    const restored = await emptyDatabase(t);
    if (engine === 'sqlite') {
      const backUp = () => command(server, 'backup', join(restored.DOKU_DATA, 'doku.sqlite'));
      await backUp();
      await assert.rejects(backUp(), { stderr: /^\S+doku\.sqlite: file already exists\.\n$/ });
    } else {
      const file = join(scratchFolder(t), 'doku.dump');
      await run(postgresProgram('pg_dump'), ['--format=custom', '--file', file, server.environment.DATABASE_URL]);
      await run(postgresProgram('pg_restore'), ['--no-owner', '--dbname', restored.DATABASE_URL, file]);
    }
    const again = (await serve(t, restored, server.clock.now)).as(ada.token);
    for (const asked of [['POST /attempts', { dailyId }], [`GET /leaderboards/daily/${dailyId}/me`]])
      assert.deepEqual(await again.ok(...asked), await ada.ok(...asked));
  });

  test("the pinned tables are all that better-auth wants, and a later release's database is refused", async (t) => {
    const { site, environment } = await serve(t);
    const { getMigrations } = requireOfServer('better-auth/db/migration');
    const { toBeCreated, toBeAdded } = await getMigrations({ database: { db: site.db, type: engine } });
    assert.deepEqual([toBeCreated, toBeAdded], [[], []]);
    await site.db.insertInto('kysely_migration').values({ name: '9999-later', timestamp: '2099-01-01' }).execute();
    await assert.rejects(serve(t, environment), /9999-later/);
  });
});
