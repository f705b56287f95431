/* global document, window */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { signedIn, usePaper } from './paper.js';

const paper = usePaper();
const MINUTE = 60_000;

const rowsOf = (reader) =>
  reader.part('row').evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

for (const noStorage of [false, true]) {
  test(`a reader on another site signs up, plays and is on both boards${noStorage ? ', with storage blocked' : ''}`, async () => {
    const name = '<img src=x> & Ada';
    await paper.addRival('Quick', MINUTE);
    const reader = await paper.open({ noStorage, device: { permissions: ['clipboard-read', 'clipboard-write'] } });
    await reader.pick('easy');
    await reader.press('Sign in to be ranked');
    await reader.signUp(name);
    await reader.press('Start the clock');
    await reader.fill(2);
    const grid = await reader.read('grid');
    await reader.press('Puzzles');
    await reader.see('Clock running');
    await reader.pick('easy');
    assert.deepEqual(await reader.read('grid'), grid);
    paper.wait(3 * MINUTE);
    await reader.fill();
    await reader.see('You rank 2 of 2.');
    await reader.see('1-day streak');
    assert.equal(await reader.button('Reset').count(), 0);
    await reader.press('Share');
    await reader.see('Copied.');
    assert.match(
      await reader.page.evaluate(() => navigator.clipboard.readText()),
      /^Daily YAOKU · Mar 3, 2027 · Easy · 3:\d\d · 0 assists\nhttp:\S+html$/,
    );
    await reader.press('Leaderboards');
    await reader.part('own').waitFor();
    assert.deepEqual((await rowsOf(reader))[1].slice(0, 3), ['2', name, '0']);
    await reader.press('Week');
    await reader.see('most solved');
    assert.deepEqual((await rowsOf(reader))[1].slice(0, 4), ['2', name, '1', '0']);
    assert.equal((await paper.attempts())[1].played_as_guest, 0);
    assert.deepEqual(await reader.page.context().cookies(), []);
  });
}

for (const type of ['calcudoku', 'numdoku']) {
  test(`${type} is played the same way`, async () => {
    const reader = await signedIn(paper, 'Ada', { attributes: `type="${type}"` });
    await reader.start();
    assert.equal(await reader.read('localName'), `${type}-grid`);
    await reader.press('Hint');
    await reader.part('hinting').waitFor();
    paper.wait(MINUTE);
    await reader.fill();
    await reader.see('You rank 1 of 1.');
    assert.match(await reader.part('score').textContent(), /1 assist$/);
  });
}

test('a guest is told first that play is unranked, and a later official attempt is flagged', async () => {
  const reader = await paper.open();
  await reader.pick('easy');
  await reader.see('this play is unranked');
  assert.equal(await reader.board.count(), 0);
  await reader.press('Play unranked');
  await reader.fill();
  await reader.see('This play was unranked.');
  assert.match(await reader.part('share').textContent(), /Unranked$/);
  assert.deepEqual(await paper.attempts(), []);
  await reader.page.reload();
  await reader.see('This play was unranked.');
  await reader.press('Puzzles');
  await reader.press('Sign in');
  await reader.signUp('Ada');
  await reader.pick('easy');
  await reader.see('will be marked');
  await reader.press('Start the clock');
  assert.equal(await reader.read('solved'), false);
  await reader.press('Puzzles');
  paper.wait(MINUTE);
  await reader.start('medium');
  const flags = (await paper.attempts()).map((attempt) => attempt.played_as_guest);
  assert.deepEqual(flags, [1, 0]);
});

test('Check and Hint go through the server, which keeps the count; there is no Reveal or Pause', async () => {
  const reader = await signedIn(paper, 'Ada');
  await reader.start();
  await reader.page.route('**/hint', (route) => route.abort(), { times: 1 });
  await reader.press('Hint');
  await reader.see('No answer came');
  assert.equal(await reader.read('assists'), 0);
  const [response] = await Promise.all([reader.page.waitForResponse('**/hint'), reader.press('Hint')]);
  await reader.see((await response.json()).advice.steps[0].text);
  for (let times = 0; times < 2; times++) {
    await Promise.all([reader.page.waitForResponse('**/check'), reader.press('Check')]);
    await reader.see('left to fill');
  }
  assert.deepEqual([await reader.read('assists'), (await paper.attempts())[0].assists], [2, 2]);
  assert.deepEqual(
    (await reader.heard()).map(({ kind, assists }) => `${kind} ${assists}`),
    ['hint 1', 'check 2'],
  );
  await reader.board.locator('summary').click();
  await reader.button('How to play').waitFor();
  assert.equal(await reader.page.getByRole('button', { name: /Reveal|Show solution|Pause/ }).count(), 0);
});

test('a reload, Reset and another device all resume the one attempt', async () => {
  const reader = await signedIn(paper, 'Ada');
  await reader.start();
  await reader.fill(3);
  await reader.press('Check');
  await reader.see('left to fill');
  const grid = await reader.read('grid');
  paper.wait(10 * MINUTE);
  await reader.page.reload();
  assert.deepEqual(await reader.read('grid'), grid);
  await reader.press('Reset');
  assert.notDeepEqual(await reader.read('grid'), grid);
  assert.ok((await reader.seconds()) >= 600);
  const other = await paper.open();
  await other.signIn('Ada');
  await other.see('Clock running: 10:');
  await other.pick('easy');
  assert.equal(await other.read('assists'), 1);
  assert.ok((await other.seconds()) >= 600);
  await other.fill();
  await other.see('You rank 1 of 1.');
  await reader.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await reader.part('result').waitFor();
  const flags = (await paper.attempts()).map((attempt) => attempt.played_as_guest);
  assert.deepEqual(flags, [0]);
});

test('the official clock runs on while the tab is hidden', async () => {
  const reader = await signedIn(paper, 'Ada');
  await reader.start();
  await reader.fill(1);
  const setTabHidden = (hidden) =>
    reader.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await setTabHidden(true);
  paper.wait(10 * MINUTE);
  await reader.page.evaluate((ms) => {
    const { now } = Date;
    Date.now = () => now() + ms;
  }, 10 * MINUTE);
  await setTabHidden(false);
  await reader.fill(1);
  const seconds = await reader.seconds();
  assert.ok(seconds >= 600, `the clock shows ${seconds} seconds`);
});

test('a finish that meets a dead network is kept, across a reload too, and sent again', async () => {
  const reader = await signedIn(paper, 'Ada');
  await reader.start();
  paper.wait(MINUTE);
  await reader.page.route(`${paper.server.url}/**`, (route) => route.abort());
  await reader.fill();
  await reader.see('It is kept here');
  await reader.page.reload();
  await reader.see('It is kept here');
  assert.equal((await paper.attempts())[0].status, null);
  await reader.page.unrouteAll();
  await reader.see('You rank 1 of 1.');
  assert.equal(await reader.read('solved'), true);
  assert.equal(await reader.part('alert').count(), 0);
});

test('with storage blocked, a dropped finish asks that the page stay open', async () => {
  const reader = await signedIn(paper, 'Ada', { noStorage: true });
  await reader.start();
  paper.wait(MINUTE);
  await reader.page.context().setOffline(true);
  await reader.fill();
  await reader.see('Keep this page open');
  await reader.page.context().setOffline(false);
  await reader.see('You rank 1 of 1.');
});

test('a finish outlives the end of its session', async () => {
  const reader = await signedIn(paper, 'Ada');
  await reader.start();
  paper.wait(MINUTE);
  await paper.server.site.db.deleteFrom('session').execute();
  await reader.fill();
  await reader.see('Your session has ended');
  await reader.signIn('Ada');
  await reader.see('You rank 1 of 1.');
});

test('midnight turns the list, but never a game in progress', async () => {
  const player = await signedIn(paper, 'Ada');
  const guest = await paper.open();
  const { nextAt } = await paper.api('GET', 'dailies');
  paper.setTime(nextAt - 2 * MINUTE);
  await player.start();
  await player.fill(2);
  const grid = await player.read('grid');
  paper.setTime(nextAt - 4000);
  const turned = player.page.waitForResponse(
    async (response) => response.url().includes('/attempts?') && response.url().endsWith('03-04'),
  );
  await Promise.all([player.page.reload(), guest.page.reload()]);
  await Promise.all([guest.see('Thursday, March 4'), turned]);
  assert.deepEqual(await player.read('grid'), grid);
  await player.page.reload();
  assert.deepEqual(await player.read('grid'), grid);
  await player.fill();
  await player.see('You rank 1 of 1.');
  assert.match(await player.part('share').textContent(), /Mar 3/);
});

test('a past Daily is unranked, even for a signed-in player', async () => {
  const reader = await signedIn(paper, 'Ada');
  await reader.press('Previous day');
  await reader.see('Tuesday, March 2');
  assert.equal(await reader.button('Previous day').getAttribute('aria-disabled'), 'true');
  await reader.pick('hard');
  await reader.button('Pause').waitFor();
  assert.equal(await reader.part('label').textContent(), 'Unranked');
  assert.deepEqual(await paper.attempts(), []);
});

test('a leaderboard has pages, and shows the player’s own row beneath another page', async () => {
  const { pageSize } = await paper.api('GET', 'leaderboards/weekly/yaoku/2027-03-03');
  for (let rival = 1; rival <= pageSize; rival++) await paper.addRival(`Rival ${rival}`, MINUTE + rival * 1000);
  const reader = await signedIn(paper, 'Ada');
  await reader.start();
  paper.wait(10 * MINUTE);
  await reader.fill();
  await reader.press('Leaderboards');
  await reader.see('Page 1 of 2');
  const own = [`${pageSize + 1}`, 'Ada'];
  assert.deepEqual((await rowsOf(reader))[pageSize].slice(0, 2), own);
  await reader.press('Next page');
  await reader.see('Page 2 of 2');
  assert.deepEqual(
    (await rowsOf(reader)).map((row) => row.slice(0, 2)),
    [own],
  );
});

test('the oldest of 300 saves makes room for a new one', async () => {
  const reader = await paper.open();
  await reader.pick('easy');
  await reader.press('Play unranked');
  await reader.fill(1);
  await reader.press('Puzzles');
  const saves = () => reader.page.evaluate(() => `${Object.keys(window.localStorage)}`.match(/easy|hard/g));
  assert.deepEqual(await saves(), ['easy']);
  await reader.page.evaluate((key) => {
    const kept = JSON.parse(window.localStorage[key]);
    for (let count = 1; count < 300; count++) kept.shown[`later-${count}`] = ['guest'];
    window.localStorage[key] = JSON.stringify(kept);
  }, `doku-daily:${paper.server.url}/`);
  await reader.pick('hard');
  await reader.press('Play unranked');
  await reader.fill(1);
  assert.deepEqual(await saves(), ['hard']);
});

test('the server’s own page plays too', async () => {
  const reader = await paper.open();
  await reader.page.goto(paper.server.url);
  await reader.press('Sign in');
  await reader.signUp('Ada');
  await reader.start();
  assert.equal((await paper.attempts()).length, 1);
});
