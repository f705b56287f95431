import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { dist } from '../../tools/project.mjs';
import { calcudoku3, games } from '../fixtures.js';
import { boardOf, PHONE, solvesOn, tagFor, useSite } from './site.js';

const { generate } = await import(pathToFileURL(join(dist, 'engine/src/index.js')));
const site = useSite();

async function open(attributes, tag = 'calcudoku-grid', options = {}) {
  const page = await site.open(`<${tag} ${attributes}></${tag}>`, options);
  const board = boardOf(page, { tag });
  const dealt = async () => {
    await board.part('busy').waitFor({ state: 'detached' });
    return (await board.read('state')).generated;
  };
  const move = async () => {
    await page.locator('[data-cell]:not([part~="fixed"])').first().click();
    await board.key(1).click();
  };
  return { page, board, dealt, move };
}

for (const { tag } of games) {
  test(`a seed gives <${tag}> the puzzle that it gives in Node`, async () => {
    const { dealt } = await open('generate difficulty="hard" seed="naïve 7"', tag);
    assert.deepEqual(
      (await dealt()).puzzle,
      generate({ type: tag.split('-')[0], difficulty: 'hard', seed: 'naïve 7' }),
    );
  });

  test(`a hint on <${tag}> fits a phone with the pickers, and moves nothing`, async () => {
    const { page, board } = await open('generate seed="phone"', tag, { device: PHONE });
    const scrollHeight = () => page.evaluate(() => document.documentElement.scrollHeight);
    const pageBefore = await scrollHeight();
    const before = await board.host.boundingBox();
    await board.use('Hint');
    await board.part('hinting').waitFor();
    assert.deepEqual(await board.host.boundingBox(), before);
    assert.equal(await scrollHeight(), pageBefore);
    assert.ok(before.height <= PHONE.viewport.height, `${before.height} px high`);
    assert.ok(await board.part('status').evaluate((status) => status.scrollHeight <= status.clientHeight));
  });
}

test('two identical tags with no id each resume their own game', async () => {
  const page = await site.open('<calcudoku-grid generate savestates size="4"></calcudoku-grid>'.repeat(2));
  const read = async () => {
    await page.getByRole('grid').nth(1).waitFor();
    return page
      .locator('calcudoku-grid')
      .evaluateAll((boards) => boards.map(({ state, grid }) => [state.puzzle, grid]));
  };
  await page.locator('[data-cell]:not([part~="fixed"])').first().click();
  await page.keyboard.type('1');
  const before = await read();
  assert.notEqual(before[0][0], before[1][0]);
  await page.reload();
  assert.deepEqual(await read(), before);
});

test('every step of a long hint can be read to its end on the narrowest phone', async () => {
  const device = { ...PHONE, viewport: { width: 280, height: 640 } };
  const { board } = await open('generate seed="t" size="5" difficulty="hard"', 'numdoku-grid', { device });
  for (let step = 0; step < 8; step++) {
    await board.use('Hint');
    const [status, host] = [
      await board.part('hinting').locator('span').first().boundingBox(),
      await board.host.boundingBox(),
    ];
    assert.ok(status.y + status.height <= host.y + host.height + 1);
  }
});

test('the size picker offers 4 to 7', async () => {
  const { page, dealt } = await open('generate difficulty="easy" seed="sizes"');
  const picker = page.getByLabel('Size');
  const offered = await picker.evaluate(({ options }) => [...options].map(({ value }) => Number(value)));
  for (const size of [4, 5, 6, 7]) {
    assert.ok(offered.includes(size), `${size} is not among ${offered}`);
    await picker.selectOption(`${size}`);
    assert.equal((await dealt()).puzzle.size, size);
  }
});

test('what the tag sets has no picker, and operators limits the cages', async () => {
  const { page, dealt } = await open('generate size="5" operators="+-"');
  assert.equal(await page.getByRole('combobox').count(), 1);
  await page.getByLabel('Difficulty').selectOption('easy');
  const { puzzle, difficulty } = await dealt();
  assert.deepEqual([puzzle.size, difficulty], [5, 'easy']);
  assert.ok(puzzle.cages.every(({ cells, op }) => cells.length === 1 || '+-'.includes(op)));
});

test('a size, grade or zone that cannot exist is named', async () => {
  const { page } = await open('generate');
  site.publish(
    ['generate size="12"', 'generate size="3" difficulty="expert"', 'daily timezone="Mars/Base"']
      .map((each) => `<calcudoku-grid ${each}></calcudoku-grid>`)
      .join(''),
  );
  await page.reload();
  for (const cause of [/size.*9/, /difficulty.*medium/, /Europe\/Paris.*Mars\/Base/])
    await page.getByRole('alert').filter({ hasText: cause }).waitFor();
});

for (const saves of ['', 'savestates']) {
  test(`stray taps on the pickers and New puzzle can be taken back ${saves && 'after a reload'}`, async () => {
    const { page, board, dealt, move } = await open(`generate ${saves}`);
    await move();
    const before = await board.read('state');
    await page.getByLabel('Difficulty').selectOption('expert');
    await page.getByLabel('Size').selectOption('3');
    const small = await dealt();
    assert.deepEqual([small.size, small.difficulty], [3, 'medium']);
    await page.getByLabel('Size').selectOption('5');
    const skipped = await dealt();
    await board.use('New puzzle');
    const latest = await dealt();
    assert.notDeepEqual(latest, skipped);
    if (saves) await page.reload();
    assert.deepEqual(await dealt(), latest);
    await board.use('Previous puzzle');
    const after = await board.read('state');
    assert.deepEqual([after.generated, after.game], [before.generated, before.game]);
    assert.equal(await page.getByLabel('Size').inputValue(), '6');
    assert.equal(
      await page.evaluate(() => localStorage.length),
      saves ? 1 : 0,
      'puzzles passed over leave saves behind',
    );
  });
}

test('a pick that cannot be met says why, and keeps the game on the board', async () => {
  const { page, board, dealt, move } = await open('generate size="4" seed="pick"');
  await move();
  const before = await board.read('state');
  // The pickers offer only what can be made, so the failure is put in the generator's way.
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error('No puzzle came out.');
    };
  });
  await board.use('New puzzle');
  await board.part('status').getByText('No puzzle came out.').waitFor();
  assert.deepEqual([await dealt(), (await board.read('state')).game], [before.generated, before.game]);
  assert.equal(await page.getByRole('alert').count(), 0);
  await board.use('Undo');
  assert.notDeepEqual((await board.read('state')).game, before.game);
});

test('state carries a generated puzzle to another browser', async () => {
  const first = await open('generate');
  await first.move();
  const state = await first.board.read('state');
  const { board } = await open('generate');
  await board.host.evaluate((element, save) => (element.state = save), state);
  const { generated, game } = await board.read('state');
  assert.deepEqual([generated, game], [state.generated, state.game]);
});

test("daily goes by the zone's calendar date, when the clocks change too", async () => {
  const { page, dealt } = await open('daily');
  for (const [time, date] of [
    ['2027-03-14T05:59Z', '2027-03-13'],
    ['2027-03-15T04:59Z', '2027-03-14'],
    ['2027-03-15T05:00Z', '2027-03-15'],
    ['2027-11-08T05:59Z', '2027-11-07'],
    ['2027-11-08T06:00Z', '2027-11-08'],
  ]) {
    await page.clock.setFixedTime(time);
    await page.reload();
    assert.deepEqual((await dealt()).puzzle, generate({ type: 'calcudoku', seed: date }));
  }
});

test('a daily game in progress stays past midnight, under its own date', async () => {
  const { page, board, dealt, move } = await open('daily timezone="Asia/Tokyo" savestates');
  await page.clock.setFixedTime('2031-05-01T14:59Z');
  await page.reload();
  await move();
  const grid = await board.read('grid');
  await page.clock.setFixedTime('2031-05-01T15:01Z');
  await page.reload();
  assert.deepEqual(await board.read('grid'), grid);
  assert.match(await board.part('title').textContent(), /2031-05-01/);
  await board.use('Today');
  assert.equal((await dealt()).date, '2031-05-02');
  await board.use('Previous puzzle');
  assert.deepEqual(await board.read('grid'), grid);
});

test('a game given up is still not solved after a reload', async () => {
  const page = await site.open(tagFor(calcudoku3, 'savestates'));
  const board = boardOf(page, calcudoku3);
  await board.use('Show solution');
  await board.control('Give up').click();
  await page.getByText('You gave up').waitFor();
  await page.reload();
  assert.deepEqual(
    [await board.read('grid'), await board.read('solved'), await solvesOn(page)],
    [calcudoku3.solution, false, []],
  );
});
