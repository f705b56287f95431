import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readSettings } from '../../packages/server/src/settings.js';
import { onEachDatabase, PASSWORD, scratchFolder } from './harness.js';

const origin = 'https://news.example';

test('a bad setting is named, and its value is not', () => {
  const bad = {
    PORT: 'x',
    DOKU_TYPES: 'chess',
    DOKU_TIMEZONE: 'Mars/Base',
    DOKU_ORIGINS: '*',
    DOKU_TRUST_PROXY: 'true',
  };
  for (const [name, value] of Object.entries({ ...bad, DOKU_PUBLISHER_SECRET: 'hush', DATABASE_URL: 'mysql://hush' }))
    assert.throws(
      () => readSettings({ [name]: value }),
      ({ message }) => message.startsWith(name) && !/hush/.test(message),
    );
  assert.equal(readSettings({ HOST: ' ' }).HOST, '127.0.0.1');
});

onEachDatabase('Guards', (serve) => {
  test('origins are closed by default, and open to those listed', async (t) => {
    const closed = await serve(t);
    assert.equal(await closed.guest.refusal('GET /dailies', undefined, { origin }), '403 origin-not-allowed');
    await closed.guest.ok('GET /dailies', undefined, { origin: closed.url });
    const { guest } = await serve(t, { DOKU_ORIGINS: `${origin}/` });
    const puzzle = 'GET /dailies/yaoku-2027-03-10-easy';
    for (const route of [puzzle, puzzle, 'GET /account', 'OPTIONS /account']) {
      assert.equal((await guest(route, undefined, { origin })).headers.get('access-control-allow-origin'), origin);
      assert.equal((await guest(route, undefined, { origin: `${origin}.org` })).status, 403);
    }
    const { headers } = await guest('OPTIONS /account', undefined, { origin });
    assert.match(headers.get('access-control-allow-headers'), /Authorization/);
    assert.match(headers.get('access-control-allow-methods'), /PATCH/);
  });

  test('the log names a refused origin once, as inert text, and no more than twenty an hour', async (t) => {
    const { guest, logs } = await serve(t);
    const knock = (from) => guest('OPTIONS /account', undefined, { origin: from });
    for (const from of [origin, origin, `"\u009b2J\t%s ${'x'.repeat(500)}`]) await knock(from);
    const lineFor = (shown) => `Refused the origin "${shown}". If that site is yours, add it to DOKU_ORIGINS.`;
    assert.deepEqual(logs, [origin, `??2J??s?${'x'.repeat(92)}`].map(lineFor));
    for (let count = 0; count < 30; count++) assert.equal((await knock(`https://${count}.example`)).status, 403);
    assert.equal(logs.length, 20);
  });

  test('a body that is too large or malformed is refused', async (t) => {
    const { url, logs } = await serve(t);
    const post = async (body, type = 'application/json') =>
      (await fetch(`${url}/sessions`, { method: 'POST', body, duplex: 'half', headers: { 'content-type': type } }))
        .status;
    const large = 'x'.repeat(40_000);
    assert.deepEqual([await post('{'), await post('null'), await post('{}', 'text/plain')], [400, 400, 400]);
    assert.deepEqual([await post(large), await post(new Blob([large]).stream())], [413, 413]);
    assert.deepEqual(logs, []);
  });

  test('a flood gets 429, and X-Forwarded-For counts only from a trusted proxy', async (t) => {
    const flood = async (settings, addresses) => {
      const { guest } = await serve(t, { DOKU_RATE_LIMIT: '2', ...settings });
      const answers = [];
      for (const address of addresses)
        answers.push(await guest('GET /healthz', undefined, { 'x-forwarded-for': address }));
      for (const { status, headers } of answers) assert.equal(headers.has('retry-after'), status === 429);
      return answers.map(({ status }) => status);
    };
    const three = ['192.0.2.1', '192.0.2.2', '192.0.2.3'];
    const trusting = { DOKU_TRUST_PROXY: 'loopback' };
    assert.deepEqual(await flood({}, three), [200, 200, 429]);
    assert.deepEqual(await flood(trusting, three), [200, 200, 200]);
    assert.deepEqual(
      await flood(
        trusting,
        three.map((claim, host) => `${claim}, 2001:db8::${host}`),
      ),
      [200, 200, 429],
    );
  });

  test('password tries have a lower limit', async (t) => {
    const { guest } = await serve(t, { DOKU_SIGN_IN_LIMIT: '1' });
    const guess = () => guest.refusal('POST /sessions', { email: 'ada@example.com', password: PASSWORD });
    assert.deepEqual([await guess(), await guess()], ['401 wrong-credentials', '429 too-many-requests']);
  });

  test('a failing database gives 503 and then recovers, and the log holds no secret', async (t) => {
    const { signUp, site, logs } = await serve(t);
    const ada = await signUp('Ada');
    const routes = [['GET /account'], ['POST /sessions', { email: 'ada@example.com', password: PASSWORD }]];
    await site.db.schema.alterTable('session').renameTo('away').execute();
    for (const asked of routes) assert.equal(await ada.refusal(...asked), '503 unavailable');
    await site.db.schema.alterTable('away').renameTo('session').execute();
    for (const asked of routes) await ada.ok(...asked);
    assert.ok(logs.length);
    for (const secret of [ada.token, PASSWORD, 'example.com', site.secret]) assert.ok(!logs.join().includes(secret));
  });

  test('it serves a page, the scripts and no other file, and its description', async (t) => {
    const DOKU_DIST = scratchFolder(t);
    for (const file of ['doku-daily.min.js', 'notes.txt']) writeFileSync(join(DOKU_DIST, file), 'built');
    const { guest } = await serve(t, { DOKU_DIST });
    assert.match((await guest('GET /?type=%3Cb%3E')).text, /<doku-daily server="\." type="yaoku">/);
    assert.equal((await guest('GET /dist/doku-daily.min.js')).text, 'built');
    for (const file of ['notes.txt', 'absent.min.js']) assert.equal((await guest(`GET /dist/${file}`)).status, 404);
    const { paths } = await guest.ok('GET /openapi.json');
    for (const path of ['/dailies/{id}', '/attempts/{id}/finish', '/leaderboards/daily/{id}']) assert.ok(paths[path]);
  });
});
