import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY_MS, NOON, onEachDatabase, solutionOf } from './harness.js';

const dailyId = 'yaoku-2027-03-10-easy';
const MIDNIGHT = Date.parse('2027-03-11T06:00:00Z');
const TYPES = ['yaoku', 'calcudoku', 'numdoku'];
const emptied = (grid) => grid.map((row) => row.map(() => 0));
const total = async (guest, id = dailyId) => (await guest.ok(`GET /leaderboards/daily/${id}`)).total;

onEachDatabase('Official attempts', (serve) => {
  test('each type is played, helped and ranked', async (t) => {
    const { signUp, guest, clock } = await serve(t, { DOKU_TYPES: TYPES.join() });
    const ada = await signUp('Ada');
    for (const type of TYPES) {
      const { id, puzzle } = await ada.ok('POST /attempts', { dailyId: `${type}-2027-03-10-hard` });
      const grid = solutionOf(puzzle);
      const { advice } = await ada.ok(`POST /attempts/${id}/hint`, { grid: emptied(grid) });
      assert.equal(advice.kind, 'step');
      assert.equal(advice.value, type === 'yaoku' ? undefined : grid.flat()[advice.cell]);
      const pencilled = advice.steps.at(-1).pencilled.find(({ cell }) => cell === advice.cell);
      assert.deepEqual(pencilled?.values, advice.value && [advice.value]);

      const wrong = structuredClone(grid);
      const [row, col] = [Math.floor(advice.cell / grid.length), advice.cell % grid.length];
      wrong[row][col] = grid[row][col] === 1 ? 2 : 1;
      const { finding } = await ada.ok(`POST /attempts/${id}/check`, { grid: wrong });
      if (type === 'yaoku') assert.deepEqual(finding, { cells: [advice.cell], counts: { mistakes: 1 } });
      else assert.ok(finding.cells.includes(advice.cell) && finding.counts.repeats > 1);
      assert.equal(await ada.refusal(`POST /attempts/${id}/finish`, { grid: wrong }), '422 not-solved');

      clock.now += 90_500;
      const { result } = await ada.ok(`POST /attempts/${id}/finish`, { grid });
      assert.deepEqual(result, { elapsedMs: 90_500, assists: 2, finishedAt: clock.now, status: 'ranked' });
      for (const board of [`daily/${type}-2027-03-10-hard`, `weekly/${type}/2027-03-10`]) {
        const { entries } = await guest.ok(`GET /leaderboards/${board}`);
        assert.deepEqual(entries, [{ rank: 1, name: 'Ada', solved: 1, assists: 2, elapsedMs: 90_500 }]);
      }
    }
  });

  test('another device resumes the same attempt, and listing starts none', async (t) => {
    const { subscriber, clock } = await serve(t);
    const [phone, laptop] = [await subscriber('Ada', '7'), await subscriber('Ada', '7')];
    assert.deepEqual(await phone.ok('GET /attempts'), { attempts: [], streak: 0 });
    const first = await phone.ok('POST /attempts', { dailyId });
    await phone.ok(`POST /attempts/${first.id}/check`, { grid: first.puzzle.givens });
    clock.now += 5000;
    const resumed = { ...first, startedAt: NOON, now: NOON + 5000, assists: 1 };
    assert.deepEqual(await laptop.ok('POST /attempts', { dailyId }), resumed);
    assert.deepEqual(await laptop.ok(`GET /attempts/${first.id}`), resumed);
    assert.deepEqual(
      (await laptop.ok('GET /attempts')).attempts.map(({ id }) => id),
      [first.id],
    );
  });

  test('simultaneous and repeated starts and finishes make one attempt and one result', async (t) => {
    const { subscriber, guest, clock } = await serve(t);
    const ada = await subscriber('Ada');
    const many = (...asked) => Promise.all(Array.from({ length: 20 }, () => ada.ok(...asked)));
    const starts = await many('POST /attempts', { dailyId });
    assert.equal(new Set(starts.map(({ id }) => id)).size, 1);
    const finish = [`POST /attempts/${starts[0].id}/finish`, { grid: solutionOf(starts[0].puzzle) }];
    clock.now += 30_000;
    const finishes = await many(...finish);
    clock.now += DAY_MS;
    for (const { result } of [...finishes, await ada.ok(...finish)])
      assert.deepEqual(result, { elapsedMs: 30_000, assists: 0, finishedAt: NOON + 30_000, status: 'ranked' });
    assert.equal(await total(guest), 1);
    assert.equal((await guest.ok('GET /leaderboards/weekly/yaoku/2027-03-10')).entries[0].solved, 1);
    assert.equal(await ada.refusal(`POST /attempts/${starts[0].id}/hint`, finish[1]), '409 finished');
  });

  test('asking again about the same grid is no further assist, and nor is a bad grid', async (t) => {
    const ada = await (await serve(t)).subscriber('Ada');
    const { id, puzzle } = await ada.ok('POST /attempts', { dailyId });
    const [given, full] = [puzzle.givens, solutionOf(puzzle)];
    const onGray = [[5, 0, 0, 0, 0, 0], ...given.slice(1)];
    for (const grid of [[[1]], onGray, full.map((row) => row.map((value) => value && 10)), 'x'])
      assert.equal(await ada.refusal(`POST /attempts/${id}/check`, { grid }), '400 bad-request');
    const counts = [];
    const asks = [
      ['hint', given],
      ['hint', emptied(given)],
      ['check', given],
      ['hint', given],
      ['check', full],
    ];
    for (const [kind, grid] of asks) counts.push((await ada.ok(`POST /attempts/${id}/${kind}`, { grid })).assists);
    assert.deepEqual(counts, [1, 1, 2, 2, 3]);
  });

  test('YAOKU hints carry no value from first cell to last, and come in the language asked for', async (t) => {
    const ada = await (await serve(t)).subscriber('Ada');
    const { id, puzzle } = await ada.ok('POST /attempts', { dailyId: 'yaoku-2027-03-10-medium' });
    const [grid, solution] = [structuredClone(puzzle.givens), solutionOf(puzzle)];
    const hint = async (more) => (await ada.ok(`POST /attempts/${id}/hint`, { grid, ...more })).advice;
    const texts = [];
    for (const lang of ['en', 'es-MX', 'FR', 'de_AT', 'tlh', '../messages'])
      texts.push((await hint({ lang, notes: [[1]] })).steps[0].text);
    assert.equal(new Set(texts).size, 4);
    assert.deepEqual(texts.slice(4), [texts[0], texts[0]]);
    assert.match(texts[3], /Zeile/);
    for (let left = puzzle.cards.length; left; left--) {
      const { steps, cell, ...rest } = await hint();
      assert.deepEqual(rest, { kind: 'step' });
      for (const { pencilled, ...step } of steps)
        assert.deepEqual([pencilled, Object.keys(step)], [[], ['text', 'marked', 'lit', 'clues']]);
      grid[Math.floor(cell / 6)][cell % 6] = solution.flat()[cell];
    }
    assert.equal((await hint()).kind, 'solved');
  });

  test("nobody reads, helps or finishes another's attempt", async (t) => {
    const { subscriber, guest, as } = await serve(t);
    const [ada, bob] = [await subscriber('Ada'), await subscriber('Bob')];
    const { id, puzzle } = await ada.ok('POST /attempts', { dailyId });
    const body = { grid: solutionOf(puzzle) };
    const posts = ['check', 'hint', 'finish'].map((step) => [`POST /attempts/${id}/${step}`, body]);
    for (const asked of [[`GET /attempts/${id}`], ...posts]) {
      assert.equal(await bob.refusal(...asked), '404 not-found');
      assert.equal(await guest.refusal(...asked), '401 signed-out');
      assert.equal(await as('madeUp').refusal(...asked), '401 signed-out');
    }
    assert.deepEqual((await bob.ok('GET /attempts')).attempts, []);
    const { assists, result } = await ada.ok(`GET /attempts/${id}`);
    assert.deepEqual([assists, result], [0, null]);
  });

  test('an attempt begun before midnight counts for its own day, to the end of the grace', async (t) => {
    const { subscriber, guest, clock } = await serve(t, { DOKU_GRACE_MINUTES: '10' }, MIDNIGHT - 1000);
    const [ada, bob, cy] = [await subscriber('Ada'), await subscriber('Bob'), await subscriber('Cy')];
    const [adas, bobs] = [await ada.ok('POST /attempts', { dailyId }), await bob.ok('POST /attempts', { dailyId })];
    const body = { grid: solutionOf(adas.puzzle) };
    clock.now = MIDNIGHT;
    assert.equal(await cy.refusal('POST /attempts', { dailyId }), '409 closed');
    assert.equal((await ada.ok('POST /attempts', { dailyId })).closesAt, MIDNIGHT + 600_000);
    clock.now = MIDNIGHT + 600_000;
    assert.equal((await ada.ok(`POST /attempts/${adas.id}/finish`, body)).result.status, 'ranked');
    clock.now++;
    assert.equal((await bob.ok(`POST /attempts/${bobs.id}/finish`, body)).result.status, 'late');
    assert.deepEqual([await total(guest), await total(guest, 'yaoku-2027-03-11-easy')], [1, 0]);
  });

  test('a time that nobody could type stays off the boards, and uses up the attempt', async (t) => {
    const { subscriber, guest, play } = await serve(t);
    const least = (await guest.ok(`GET /dailies/${dailyId}`)).puzzle.cards.length * 200;
    const bot = await subscriber('Bot');
    assert.equal((await play(bot, dailyId, { ms: least - 1 })).result.status, 'too-fast');
    assert.equal((await play(bot, dailyId)).result.status, 'too-fast');
    assert.equal((await play(await subscriber('Ada'), dailyId, { ms: least })).result.status, 'ranked');
    assert.deepEqual(await bot.ok('GET /leaderboards/weekly/yaoku/2027-03-10/me'), {
      standing: null,
      total: 1,
      streak: 0,
    });
  });
});
