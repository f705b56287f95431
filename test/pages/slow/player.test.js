import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { languages } from '../../../packages/locales/build.mjs';
import { dist } from '../../../tools/project.mjs';
import { snippetWith } from '../../docs/snippets.js';
import { games, movesOf, numdoku3, startOf } from '../../fixtures.js';
import { boardOf, tagFor, useSite } from '../site.js';

const { toCode, toIframe } = await import(pathToFileURL(join(dist, 'engine/src/index.js')));
const POLICY = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'";
const CODE = toCode(numdoku3.puzzle);

const site = useSite();
const files = sirv(dist, { dev: true });
const server = createServer((request, response) =>
  files(request, response.setHeader('Content-Security-Policy', POLICY)),
);
let player;

before(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  player = `http://127.0.0.1:${server.address().port}/player.html`;
});
after(() => server.close().closeAllConnections());

const iframe = (fragment, attributes = 'width="400" height="700"') =>
  `<iframe src="${player}#${fragment}" sandbox="allow-scripts" ${attributes}></iframe>`;

/** Opens an article on another origin, which notes what it hears, and then adds the frame. */
async function open(html, { resizes = false, firstScript } = {}) {
  const page = await site.open(tagFor(numdoku3), {
    device: { viewport: { width: 900, height: 900 } },
  });
  if (firstScript) await page.addInitScript(firstScript);
  const violations = [];
  page.on(
    'console',
    (message) => /Content.Security.Policy|Trusted/i.test(message.text()) && violations.push(message.text()),
  );
  await page.evaluate(
    ([html, resizes]) => {
      window.heard = [];
      addEventListener('message', ({ data }) => {
        window.heard.push(data);
        if (resizes && data.type === 'doku-height') document.querySelector('iframe').height = data.detail.height;
      });
      document.body.innerHTML = html;
    },
    [html, resizes],
  );
  const frame = await (await page.$('iframe')).contentFrame();
  const hear = async (type) =>
    (
      await page.waitForFunction((type) => window.heard.findLast((data) => data.type === type)?.detail, type)
    ).jsonValue();
  return { page, frame, hear, violations };
}

const overflowOf = (frame) =>
  frame.evaluate(() => [
    document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight,
  ]);

for (const game of games) {
  test(`${game.tag} is played in a sandboxed frame under a strict policy, and the parent hears of it`, async () => {
    const snippet = toIframe(game.puzzle, player, { id: 'a1', savestates: true });
    const { page, frame, hear, violations } = await open(snippet.replace('<iframe', '$& sandbox="allow-scripts"'));
    assert.equal((await hear('doku-ready')).id, 'a1');
    assert.deepEqual(await overflowOf(frame), [0, 0]);
    const board = boardOf(frame, game);
    assert.equal((await board.host.boundingBox()).width, 480);
    for (const [row, col, value] of movesOf(game)) {
      await board.cell(row, col).click();
      await page.keyboard.type(`${value}`);
    }
    assert.deepEqual((await hear('doku-solved')).grid, game.solution);
    assert.deepEqual(violations, []);
  });

  test(`${game.tag} fits a short frame and a wide one`, async () => {
    const { page, frame, hear } = await open(iframe(`puzzle=${toCode(game.puzzle)}`));
    await hear('doku-ready');
    for (const [width, height] of [
      [600, 600],
      [320, 600],
      [720, 400],
    ]) {
      await page.$eval('iframe', (element, size) => Object.assign(element, size), { width, height });
      await frame.waitForFunction(
        ([width, height]) =>
          innerWidth === width && innerHeight === height && document.documentElement.scrollHeight <= height,
        [width, height],
      );
      assert.deepEqual(await overflowOf(frame), [0, 0]);
    }
  });
}

test('a board narrowed for a short frame follows a narrower frame before any script runs', async () => {
  const { page, frame, hear } = await open(iframe(`puzzle=${CODE}`, 'width="600" height="600"'), {
    firstScript: () => addEventListener('resize', (event) => event.stopImmediatePropagation()),
  });
  await hear('doku-ready');
  const { width } = await boardOf(frame, numdoku3).host.boundingBox();
  assert.ok(width > 320 && width < 480, `${width}`);
  await page.$eval('iframe', (element) => (element.width = 320));
  await frame.waitForFunction(() => innerWidth === 320);
  assert.deepEqual(await overflowOf(frame), [0, 0]);
});

test('a parent that applies the height gets a full board with no scrolling', async () => {
  const { page, frame, hear } = await open(iframe(`puzzle=${CODE}`, 'width="640"'), { resizes: true });
  await hear('doku-ready');
  await frame.waitForFunction(() => innerHeight > 500 && document.querySelector('numdoku-grid').offsetWidth === 480);
  assert.equal((await hear('doku-height')).height, await frame.evaluate(() => document.body.offsetHeight));
  assert.deepEqual(await overflowOf(frame), [0, 0]);
  assert.ok(await page.evaluate(() => window.heard.filter(({ type }) => type === 'doku-height').length < 4));
});

test('the manual’s listener sizes the frame and hears of the solve', async () => {
  const { page, frame, hear } = await open(iframe(`puzzle=${CODE}`, 'width="640" height="700"'));
  await hear('doku-ready');
  await page.evaluate(snippetWith('docs/articles.md', 'doku-height'));
  await page.$eval('iframe', (element) => (element.width = 320));
  await frame.waitForFunction(
    () => innerWidth === 320 && innerHeight === document.body.offsetHeight && innerHeight < 700,
  );
  const logged = page.waitForEvent('console', (message) => /^[\d.]+$/.test(message.text()));
  const board = boardOf(frame, numdoku3);
  for (const [row, col, value] of movesOf(numdoku3)) {
    await board.cell(row, col).click();
    await page.keyboard.type(`${value}`);
  }
  await logged;
});

test('savestates keeps progress over a reload', async () => {
  const { page, frame, hear } = await open(toIframe(CODE, player, { savestates: true }));
  const board = boardOf(frame, numdoku3);
  const [[row, col, value]] = movesOf(numdoku3);
  await board.cell(row, col).click();
  await page.keyboard.type(`${value}`);
  const { grid } = await hear('doku-change');
  assert.notDeepEqual(grid, startOf(numdoku3));
  await Promise.all([page.waitForEvent('framenavigated'), frame.evaluate(() => setTimeout(() => location.reload()))]);
  assert.deepEqual(await board.read('grid'), grid);
});

test('options become attributes, nothing else does, and a new fragment starts a new game', async () => {
  const { frame, hear } = await open(iframe('generate&type=calcudoku&size=4&operators=+-&theme=dark&onclick=a&src=b'));
  assert.equal((await hear('doku-ready')).size, 4);
  const attributes = await frame.$eval('calcudoku-grid', (board) =>
    [...board.attributes].map(({ name, value }) => `${name}=${value}`),
  );
  assert.deepEqual(attributes.slice(0, -1), ['generate=', 'size=4', 'operators=+-', 'theme=dark']);
  await frame.evaluate(() => (location.hash = 'daily&type=yaoku'));
  await frame.locator('yaoku-board').getByRole('grid').waitFor();
  assert.equal(await frame.locator('calcudoku-grid').count(), 0);
});

test('a date under another spelling still withholds an answer', async () => {
  const { frame, hear } = await open(iframe('generate&type=calcudoku&size=4&answer&reveal_After=2999-01-01'));
  await hear('doku-ready');
  assert.equal(await frame.getByRole('button', { name: 'Undo' }).count(), 1);
});

test('lang chooses the language', async () => {
  const { frame } = await open(iframe(`puzzle=${CODE}&lang=es-MX`));
  await frame.getByRole('button', { name: /^Deshacer/ }).waitFor();
});

for (const [fragment, message] of [
  ['', /names no puzzle/],
  [`puzzle=${CODE.slice(0, -2)}`, /cut short or mistyped/],
  ['daily', /type: Expected one of calcudoku/],
  ['generate&type=numdoku&size=12', /size: /],
]) {
  test(`a bad address shows why, and tells the parent: ${message.source}`, async () => {
    const { frame, hear } = await open(iframe(fragment));
    assert.match((await hear('doku-error')).message, message);
    assert.match(await frame.getByRole('alert').innerText(), message);
  });
}

for (const [fragment, message] of [
  ['lang=es', /^Esta dirección no indica/],
  [`puzzle=${CODE.slice(0, -2)}&lang=de-AT`, /vollständiger Rätselcode/],
  ['puzzle={"size":3}&lang=fr', /n’est pas une grille/],
  ['puzzle={"size":99,"cages":[]}&lang=es', /size: Se esperaba/],
  ['daily&lang=es', /^type: Se esperaba/],
  ['lang=it', /names no puzzle/],
]) {
  test(`a bad address says why in its language: ${message.source}`, async () => {
    const { frame, violations } = await open(iframe(encodeURI(fragment)));
    await frame.getByRole('alert').filter({ hasText: message }).waitFor();
    assert.deepEqual(violations, []);
  });
}

test('the page has its own words and a script for each language of the package', async () => {
  const { MESSAGES } = await import(pathToFileURL(join(dist, 'player/src/messages.js')));
  for (const language of languages) {
    assert.deepEqual(Object.keys(MESSAGES[language]), Object.keys(MESSAGES.en));
    assert.ok(readFileSync(join(dist, 'player.html'), 'utf8').includes(`locales/${language}.min.js`));
  }
});
