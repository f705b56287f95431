/* global document, window */
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { signedIn, usePaper } from './paper.js';

const { SMTPServer } = createRequire(new URL('../../packages/server/', import.meta.url))('smtp-server');
const inbox = new EventEmitter();
const smtp = new SMTPServer({
  disabledCommands: ['AUTH', 'STARTTLS'],
  disableReverseLookup: true,
  onData: (stream, _session, done) => text(stream).then((mail) => done(null, void inbox.emit('mail', mail))),
});
await once(smtp.listen(0, '127.0.0.1'), 'listening');
after(() => smtp.close());

const paper = usePaper(() => ({
  DOKU_SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
  DOKU_MAIL_FROM: 'puzzles@example.com',
}));

test('a forgotten password is reset from the mailed link', async () => {
  await paper.register('Ada');
  const reader = await paper.open();
  await reader.signIn('Ada', 'not the password');
  await reader.see('The email or the password is wrong.');
  await reader.press('Reset password');
  const [[mail]] = await Promise.all([once(inbox, 'mail'), reader.submit({ Email: 'ada@example.com' })]);
  const [link] = mail
    .replace(/=\r\n/g, '')
    .replaceAll('=3D', '=')
    .match(/http:\S+/);
  await reader.page.goto('about:blank');
  await reader.page.goto(link);
  await reader.submit({ Password: 'a better password' });
  await reader.see('Your password is changed');
  assert.doesNotMatch(reader.page.url(), /#/);
  await reader.signIn('Ada', 'a better password');
  await reader.button('Account').waitFor();
});

test('the reset mail is in the page’s language', async () => {
  await paper.register('Ada');
  const reader = await paper.open({ lang: 'es' });
  await reader.part('tab').last().click();
  await reader.press('Restablecer contraseña');
  await reader.part('input').fill('ada@example.com');
  const [[mail]] = await Promise.all([once(inbox, 'mail'), reader.page.keyboard.press('Enter')]);
  assert.match(mail, /Abre este enlace/);
});

test('a player renames, exports and deletes, and gets no second attempt', async () => {
  const reader = await signedIn(paper, 'Ada');
  await reader.start();
  await reader.press('Puzzles');
  await reader.press('Account');
  await reader.submit({ 'Display name': 'ada@example.com' });
  await reader.see('Choose another name');
  await reader.submit({ 'Display name': 'Countess' });
  await reader.see('Your name is saved.');
  const [download] = await Promise.all([reader.page.waitForEvent('download'), reader.press('Download my data')]);
  const { name, attempts } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  assert.deepEqual([name, attempts.length], ['Countess', 1]);
  await reader.press('Delete account');
  await reader.press('Delete for good');
  await reader.see('Your account is deleted.');
  await reader.press('Sign in');
  await reader.signUp('Ada');
  await reader.pick('easy');
  await reader.press('Start the clock');
  await reader.see('went with the account');
  await reader.press('Play unranked');
  await reader.button('Pause').waitFor();
});

test('signing out in one tab closes the attempt in another', async () => {
  const reader = await signedIn(paper, 'Ada');
  const tab = await reader.page.context().newPage();
  await tab.goto(reader.page.url());
  await reader.start();
  await tab.getByRole('button', { name: 'Account' }).click();
  await tab.getByRole('button', { name: 'Sign out' }).click();
  await reader.part('dailies').waitFor();
  assert.equal(await reader.board.count(), 0);
});

test('a subscriber is signed in while the page has the publisher’s token', async () => {
  const reader = await paper.open({ attributes: `sign-in-url="/login" token="${paper.vouch({ sub: '17' })}"` });
  await reader.press('Choose a name');
  await reader.submit({ 'Display name': 'Subscriber' });
  await reader.see('Your name is saved.');
  await reader.press('Puzzles');
  await reader.start();
  await reader.page.reload();
  await reader.board.getByRole('grid').waitFor();
  const setToken = (token) => reader.page.locator('doku-daily').evaluate((tag, value) => (tag.token = value), token);
  await setToken(paper.vouch({ sub: '17' }));
  paper.wait(60_000);
  await reader.fill();
  await reader.see('You rank 1 of 1.');
  await setToken(null);
  await reader.part('dailies').waitFor();
  await reader.press('Sign in');
  assert.equal(await reader.page.getByRole('link', { name: 'Use your account' }).getAttribute('href'), '/login');
  await setToken('not a token');
  await reader.see('This site could not sign you in.');
});

test('typing in a form does not reach the page’s shortcuts', async () => {
  const reader = await paper.open();
  await reader.page.evaluate(() => document.addEventListener('keydown', ({ key }) => window.heard.push(key)));
  await reader.press('Sign in');
  await reader.page.getByLabel('Email').pressSequentially('nn');
  assert.deepEqual(await reader.heard(), []);
});

test('a missing server, an unknown type and a site that is not allowed each say so', async () => {
  for (const [options, words, path] of [
    [{ server: '' }, 'No server is set', 'server'],
    [{ attributes: 'type="chess"' }, 'does not serve the puzzle', 'type'],
  ]) {
    const reader = await paper.open(options);
    await reader.page.getByRole('alert').getByText(words).waitFor();
    assert.equal((await reader.heard())[0].path, path);
  }
  const reader = await paper.open();
  await reader.page.goto(reader.page.url().replace('localhost', '127.0.0.1'));
  await reader.see('could not be reached');
  assert.match((await reader.heard())[0].message, /does it allow http:\/\/127\.0\.0\.1/);
});
