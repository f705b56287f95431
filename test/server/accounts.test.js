import assert from 'node:assert/strict';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { sweep } from '../../packages/server/src/players.js';
import { DAY_MS, NOON, onEachDatabase, PASSWORD, requireOfServer } from './harness.js';
import { freePort } from './postgres.js';
import { signToken } from './token.js';

const dailyId = 'yaoku-2027-03-10-easy';
const email = 'ada@example.com';
const PAGE = 'https://news.example/puzzles?day=1';
const mailing = (port) => ({
  DOKU_SMTP_URL: `smtp://mailer:hush@127.0.0.1:${port}`,
  DOKU_MAIL_FROM: 'puzzles@news.example',
  DOKU_ORIGINS: 'https://news.example',
});

async function startMailbox(t) {
  const { SMTPServer } = requireOfServer('smtp-server');
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onAuth: ({ username }, _session, done) => done(null, { user: username }),
    async onData(stream, { envelope }, done) {
      const body = (await text(stream)).replaceAll('=\r\n', '').replaceAll('=3D', '=');
      done();
      smtp.emit('letter', { to: envelope.rcptTo.map(({ address }) => address), body });
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  t.after(() => new Promise((done) => smtp.close(done)));
  return { port: smtp.server.address().port, next: async () => (await once(smtp, 'letter'))[0] };
}

onEachDatabase('Players', (serve) => {
  test('sign up, in and out, with no cookie', async (t) => {
    const { guest, as, site } = await serve(t);
    const made = await guest('POST /account', { name: ' Ada  L ', email: ' Ada@Example.com ', password: PASSWORD });
    assert.deepEqual(made.body.player, { name: 'Ada L', email });
    assert.equal(made.headers.get('set-cookie'), null);
    const second = as((await guest.ok('POST /sessions', { email: 'ADA@example.com', password: PASSWORD })).token);
    for (const wrong of [
      { email, password: 'not this one' },
      { email: 'bob@example.com', password: PASSWORD },
    ])
      assert.equal(await guest.refusal('POST /sessions', wrong), '401 wrong-credentials');
    await second.ok('DELETE /sessions/current');
    assert.equal(await second.refusal('GET /account'), '401 signed-out');

    await sweep(site);
    assert.deepEqual(await as(made.body.token).ok('GET /account'), { name: 'Ada L', email });
    await site.db
      .updateTable('session')
      .set({ expiresAt: new Date(Date.now() - 1000).toISOString() })
      .execute();
    assert.equal(await as(made.body.token).refusal('GET /account'), '401 signed-out');
  });

  test('a bad sign-up names its fault, and simultaneous ones make one account', async (t) => {
    const { guest } = await serve(t);
    const signUp = (more) => guest.refusal('POST /account', { name: 'Ada', email, password: PASSWORD, ...more });
    for (const bad of ['ada', 'a\0@example.com', 'x@publisher.invalid'])
      assert.equal(await signUp({ email: bad }), '400 bad-email');
    for (const password of ['', 'short', 'x'.repeat(129)]) assert.equal(await signUp({ password }), '400 bad-password');
    for (const name of ['', ' \u200b', '\u3164', email, 'ada＠example.com', 'x'.repeat(25)])
      assert.equal(await signUp({ name }), '400 bad-name');
    const outcomes = await Promise.all([signUp(), signUp(), signUp()]);
    assert.deepEqual(outcomes.sort(), ['200 undefined', '409 email-taken', '409 email-taken']);
  });

  test('names stay text, and boards show no email', async (t) => {
    const { signUp, guest, play } = await serve(t);
    const ada = await signUp('Ada');
    await play(ada, dailyId);
    const names = ['<img src=x>', `'); drop table "user"--`, 'Zoë 👩‍👩‍👧 李'].map((name) => [name, name]);
    for (const [name, shown] of [...names, ['A\0d\u202ea\n\x1b[2J', 'Ada [2J']]) {
      await ada.ok('PATCH /account', { name });
      const board = await guest(`GET /leaderboards/daily/${dailyId}`);
      assert.equal(board.body.entries[0].name, shown);
      assert.doesNotMatch(board.text, /@/);
    }
  });

  test("the publisher's token signs a subscriber in, as the same player each time", async (t) => {
    const { guest, as } = await serve(t);
    const signIn = (claims) => guest.ok('POST /sessions/publisher', { token: signToken(claims) });
    const [first, twin] = await Promise.all([signIn({ sub: 7, name: email }), signIn({ sub: '7', name: email })]);
    assert.deepEqual(first.player, { name: null, email: null });
    await as(first.token).ok('PATCH /account', { name: 'Chosen' });
    assert.equal((await as(twin.token).ok('GET /account')).name, 'Chosen');
    assert.equal((await signIn({ sub: '7', name: 'Real Name' })).player.name, 'Chosen');
    assert.equal((await signIn({ sub: '8', name: 'Bob' })).player.name, 'Bob');

    const faults = [{ exp: NOON / 1000 - 60 }, { exp: undefined }, { aud: 'other' }, { sub: '' }, { sub: undefined }];
    const unsigned = signToken({ sub: '7' }, '', 'none').replace(/[^.]+$/, '');
    const bad = [
      ...faults.map((fault) => signToken({ sub: '7', ...fault })),
      signToken({ sub: '7' }, 'other'),
      unsigned,
      '',
    ];
    for (const token of bad) assert.equal(await guest.refusal('POST /sessions/publisher', { token }), '400 bad-token');
  });

  test('a way in that is not set up is refused', async (t) => {
    const { guest, url } = await serve(t, { DOKU_PUBLISHER_SECRET: '', DOKU_PASSWORDS: 'false' });
    assert.deepEqual((await guest.ok('GET /dailies')).signIn, { password: false, reset: false, publisher: false });
    const body = { token: signToken({ sub: '7' }), email, password: PASSWORD, name: 'Ada', returnTo: url };
    for (const path of ['/sessions/publisher', '/sessions', '/account', '/account/reset-request'])
      assert.equal(await guest.refusal(`POST ${path}`, body), '403 not-offered');
  });

  test('a mailed link resets the password once, and ends every session', async (t) => {
    const mailbox = await startMailbox(t);
    const { guest, signUp } = await serve(t, mailing(mailbox.port));
    const ada = await signUp('Ada');
    const ask = (more) => guest.refusal('POST /account/reset-request', { email, returnTo: `${PAGE}#top`, ...more });
    const letter = mailbox.next();
    assert.equal(await ask({ returnTo: 'https://other.example/' }), '403 origin-not-allowed');
    assert.equal(await ask({ email: 'nobody@example.com' }), '204 undefined');
    assert.equal(await ask(), '204 undefined');
    const { to, body } = await letter;
    const [, page, token] = body.match(/(https\S+)#doku-reset=(\w+)/);
    assert.deepEqual([to, page], [[email], PAGE]);

    assert.equal(await guest.refusal('POST /account/reset', { token, password: 'short' }), '400 bad-password');
    await guest.ok('POST /account/reset', { token, password: 'a new password' });
    for (const spent of [token, '', 'a\0'])
      assert.equal(await guest.refusal('POST /account/reset', { token: spent, password: PASSWORD }), '400 bad-token');
    assert.equal(await ada.refusal('GET /account'), '401 signed-out');
    assert.equal(await guest.refusal('POST /sessions', { email, password: PASSWORD }), '401 wrong-credentials');
    await guest.ok('POST /sessions', { email, password: 'a new password' });

    const nobody = { email: 'nobody@example.com' };
    await Promise.all([ask(nobody), ask(nobody)]);
    assert.equal(await ask(nobody), '429 too-many-requests');
  });

  test("the mail is in the tag's language, or else in English", async (t) => {
    const mailbox = await startMailbox(t);
    const { guest, signUp } = await serve(t, mailing(mailbox.port));
    const openings = {
      de: 'diesen Link',
      'es-MX': 'Abre este enlace',
      fr: 'Ouvrez ce lien',
      '../日本\n': 'Open this link',
    };
    for (const [index, [lang, words]] of Object.entries(openings).entries()) {
      await signUp(`P${index}`);
      const letter = mailbox.next();
      await guest.ok('POST /account/reset-request', { email: `p${index}@example.com`, returnTo: PAGE, lang });
      const { body } = await letter;
      assert.ok(body.includes(words) && body.includes(`${PAGE}#doku-reset=`), body);
    }
  });

  test('a mail that fails is logged without its address, token or password', { timeout: 30_000 }, async (t) => {
    const { guest, signUp, logs } = await serve(t, mailing(await freePort()));
    await signUp('Ada');
    await guest.ok('POST /account/reset-request', { email, returnTo: PAGE });
    while (!logs.length && !t.signal.aborted) await sleep(10);
    assert.deepEqual(logs, ['A reset mail was not sent: ESOCKET']);
  });

  test('a player exports and deletes their data, and gains no second attempt', async (t) => {
    const { signUp, subscriber, guest, play, site, clock } = await serve(t, {}, NOON - DAY_MS);
    const ada = await signUp('Ada');
    const earlier = await play(ada, 'yaoku-2027-03-09-easy');
    clock.now = NOON;
    const later = await play(ada, dailyId, { assists: 1, playedAsGuest: true });
    const exported = await ada('GET /account/export');
    assert.deepEqual(exported.body.attempts, [
      { ...earlier, playedAsGuest: false },
      { ...later, playedAsGuest: true },
    ]);
    assert.deepEqual([exported.body.email, exported.body.sessions.length], [email, 1]);
    assert.ok(!exported.text.includes(ada.token));
    const bob = await subscriber('Bob', '7');
    await bob.ok('POST /attempts', { dailyId });

    for (const player of [ada, bob]) await player.ok('DELETE /account');
    assert.equal(await ada.refusal('GET /account'), '401 signed-out');
    const rowsOf = (table) => site.db.selectFrom(table).selectAll().execute();
    for (const table of ['user', 'account', 'session', 'standings']) assert.deepEqual(await rowsOf(table), []);
    assert.equal((await guest.ok('GET /leaderboards/weekly/yaoku/2027-03-10')).total, 0);

    await sweep(site);
    for (const again of [await signUp('Ada2', 'ADA@example.com'), await subscriber('Bob2', '7')]) {
      assert.equal(await again.refusal('POST /attempts', { dailyId }), '409 attempt-used');
      assert.equal(await again.refusal(`GET /attempts/${later.id}`), '404 not-found');
    }
    clock.now += DAY_MS;
    await sweep(site);
    assert.deepEqual(await rowsOf('attempts'), []);
  });
});
