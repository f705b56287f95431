import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../../tools/project.mjs';
import { calcudoku4, games, movesOf, numdoku3, numdoku4, startOf, yaoku } from '../../fixtures.js';
import { boardOf, PHONE, tagFor, useSite } from '../site.js';

const site = useSite();
const styleOf = (locator, name) => locator.first().evaluate((node, key) => getComputedStyle(node)[key], name);

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

test('two quick taps are two inputs, and bring no zoom and no system keyboard', async () => {
  const page = await site.open(tagFor(calcudoku4), { device: PHONE });
  const board = boardOf(page, calcudoku4);
  await board.cell(0, 0).tap();
  for (const value of [1, 2, 3]) await board.key(value).tap();
  const { x, y } = await centreOf(board.control('Undo'));
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x, y);
  await board.cell(0, 0).getByText('1', { exact: true }).waitFor();
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
  assert.equal(await styleOf(board.key(1), 'touchAction'), 'manipulation');
  assert.equal(await board.host.locator(':read-write').count(), 0);
});

test('a scroll or a pinch over the grid or the keys works, and changes nothing', async () => {
  const page = await site.open(`${tagFor(calcudoku4)}<div style="height: 2000px"></div>`, { device: PHONE });
  const board = boardOf(page, calcudoku4);
  await board.cell(0, 0).tap();
  const touch = await page.context().newCDPSession(page);
  async function drag(fingersAt) {
    for (let step = 0; step < 6; step++) {
      const touchPoints = fingersAt(step * 12).map((point, id) => ({ ...point, id }));
      await touch.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  }
  for (const start of [board.cell(2, 2), board.key(2)]) {
    const [{ x, y }, top] = [await centreOf(start), await page.evaluate(() => scrollY)];
    await drag((by) => [{ x, y: y - by }]);
    await page.waitForFunction((before) => scrollY > before, top);
  }
  const { x, y } = await centreOf(board.key(2));
  await drag((by) => [
    { x: x - 20 - by, y },
    { x: x + 20 + by, y },
  ]);
  await page.waitForFunction(() => visualViewport.scale > 1);
  assert.deepEqual(await board.read('grid'), startOf(calcudoku4));
  assert.equal(await board.cell(0, 0).getAttribute('aria-selected'), 'true');
});

test('with no Fullscreen API, Full screen fills the viewport, even from a transformed column', async () => {
  const page = await site.open(
    `<script>delete Element.prototype.requestFullscreen</script>
    <div style="width: 300px; transform: scale(1); overflow: hidden">${tagFor(calcudoku4, 'allowfullscreen')}</div>`,
    { device: PHONE },
  );
  const board = boardOf(page, calcudoku4);
  const inArticle = await board.part('frame').boundingBox();
  await board.control('Full screen').tap();
  assert.deepEqual(await board.part('frame').boundingBox(), { x: 0, y: 0, ...PHONE.viewport });
  await board.cell(0, 3).tap();
  await board.key(4).tap();
  await board.control('Full screen').tap();
  assert.deepEqual([await board.part('frame').boundingBox(), (await board.read('grid'))[0][3]], [inArticle, 4]);
});

test('forced colours keep the selection, wrong and satisfied apart', async () => {
  const page = await site.open(tagFor(numdoku3), { device: { forcedColors: 'active' } });
  const board = boardOf(page, numdoku3);
  await board.enter([...movesOf(numdoku3).slice(0, 5), [0, 2, 2]]);
  const circle = (state) => board.part('circle').and(board.part(state));
  assert.equal(await styleOf(circle('error'), 'borderTopStyle'), 'dashed');
  assert.notEqual(
    await styleOf(circle('satisfied'), 'backgroundColor'),
    await styleOf(circle('error'), 'backgroundColor'),
  );
  assert.equal(await styleOf(board.part('repeated').locator('[part="value"]'), 'textDecorationStyle'), 'wavy');
  assert.equal(await styleOf(board.part('selected'), 'outlineStyle'), 'solid');
});

for (const game of games) {
  test(`<${game.tag}> in a dark house style prints dark on white, on one page, without controls`, async () => {
    const inks = ['color', 'muted', 'accent', 'error', 'satisfied', 'line', 'outline'].map(
      (ink) => `--doku-${ink}: #fff`,
    );
    const papers = ['background', 'fixed', 'blocked', 'card'].map((paper) => `--doku-${paper}: #000`);
    const page = await site.open(tagFor(game, `theme="dark" style="${[...inks, ...papers].join(';')}"`));
    const board = boardOf(page, game);
    await board.enter([[...movesOf(game)[0].slice(0, 2), 1]]);
    await page.emulateMedia({ media: 'print' });
    const faults = await board.host.locator('[part]:visible').evaluateAll((nodes) =>
      nodes.flatMap((node) => {
        const { color, stroke, backgroundColor } = getComputedStyle(node);
        const isWrong = [color, stroke].includes('rgb(255, 255, 255)') || backgroundColor === 'rgb(0, 0, 0)';
        return isWrong || node.matches('[part~="button"], [part~="key"]:not([part~="card"])') ? node.part.value : [];
      }),
    );
    assert.deepEqual(faults, []);
    assert.equal(await styleOf(board.part('frame'), 'backgroundColor'), 'rgb(255, 255, 255)');
    assert.equal((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g).length, 1);
  });
}

for (const width of [320, 1000]) {
  test(`with the docs' line of CSS, the article does not jump at ${width} px`, async () => {
    const docs = readFileSync(join(root, 'docs/embedding.md'), 'utf8');
    const [line] = /^.*:not\(:defined\) \{.*$/m.exec(docs);
    site.add('yaoku.json', JSON.stringify(yaoku.puzzle));
    const tags = [
      [tagFor(calcudoku4), 202],
      [tagFor(numdoku3), 202],
      [tagFor(calcudoku4, 'answer'), 54],
      [tagFor(numdoku4), 250],
      [tagFor(yaoku), 254],
      ['<yaoku-board src="yaoku.json"></yaoku-board>', 254],
      ['<calcudoku-grid generate></calcudoku-grid>', 234],
      ['<yaoku-board daily></yaoku-board>', 286],
      ['<numdoku-grid generate size="4"></numdoku-grid>', 282],
    ];
    const body = tags.map(
      ([tag, room], index) =>
        `<style>#n${index} ${line.replace('202px', `${room}px`)}</style><div id="n${index}">${tag.replace('></', '>A puzzle</')}</div>`,
    );
    const script = `<script>
      const heights = () => [...document.querySelectorAll('div')].map((div) => div.offsetHeight).join(' ');
      var seen = new Set([heights()]);
      for (const div of document.querySelectorAll('div')) new ResizeObserver(() => seen.add(heights())).observe(div);
      document.body.append(Object.assign(document.createElement('script'), { src: 'doku.min.js' }));
    </script>`;
    const page = await site.open(body.join('') + script, {
      type: 'text/plain',
      device: { viewport: { width, height: 900 } },
    });
    await page.waitForFunction(() => [...document.querySelectorAll('div > *')].every(({ grid }) => grid.length));
    await page.evaluate(() => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume))));
    const seen = await page.evaluate(() => [...window.seen]);
    assert.deepEqual(seen, seen.slice(0, 1));
  });
}
