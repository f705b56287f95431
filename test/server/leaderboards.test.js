import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Random } from '../../packages/core/src/random.js';
import { removeResult } from '../../packages/server/src/publisher.js';
import { DAY_MS, NOON, onEachDatabase } from './harness.js';

const better = (a, b) => b.solved - a.solved || a.assists - b.assists || a.elapsedMs - b.elapsedMs;
const byRankAndName = (a, b) => a.rank - b.rank || a.name.localeCompare(b.name);

function rankByHand(results) {
  const sum = (name, key) => results.reduce((total, each) => total + (each.name === name ? each[key] : 0), 0);
  const totals = [...new Set(results.map(({ name }) => name))].map((name) => ({
    name,
    solved: sum(name, 'solved'),
    assists: sum(name, 'assists'),
    elapsedMs: sum(name, 'elapsedMs'),
  }));
  return totals
    .map((own) => ({ rank: 1 + totals.filter((other) => better(other, own) < 0).length, ...own }))
    .sort(byRankAndName);
}

onEachDatabase('Leaderboards', (serve) => {
  test('pages and own ranks agree with plain sorting, through ties, removals and deletions', async (t) => {
    const { subscriber, play, guest, clock, site } = await serve(t);
    const random = new Random('boards');
    const players = new Map();
    let results = [];
    for (let count = 0; count < 45; count++) {
      const name = `P${count}`;
      players.set(name, await subscriber(name));
      for (const level of ['easy', 'medium', 'hard'].slice(0, 1 + random.below(3))) {
        const [ms, assists] = [random.pick([10_239, 10_240, 10_241, 131_071, 131_072, 900_000]), random.below(2)];
        clock.now = NOON;
        const { id } = await play(players.get(name), `yaoku-2027-03-10-${level}`, { ms, assists });
        results.push({ id, name, level, solved: 1, assists, elapsedMs: ms });
      }
    }
    for (const { id } of results.filter((_, index) => index % 25 === 0)) {
      await removeResult(site, id);
      results = results.filter((each) => each.id !== id);
    }
    await players.get('P7').ok('DELETE /account');
    players.delete('P7');
    results = results.filter(({ name }) => name !== 'P7');

    const boards = {
      'daily/yaoku-2027-03-10-easy': results.filter(({ level }) => level === 'easy'),
      'weekly/yaoku/2027-03-14': results,
    };
    for (const [board, own] of Object.entries(boards)) {
      const expected = rankByHand(own);
      const pages = await Promise.all([1, 2, 3, 4].map((page) => guest.ok(`GET /leaderboards/${board}?page=${page}`)));
      const entries = pages.flatMap((page) => page.entries);
      assert.deepEqual(
        entries.map(({ rank }) => rank),
        expected.map(({ rank }) => rank),
      );
      assert.deepEqual(entries.sort(byRankAndName), expected);
      assert.deepEqual([pages[0].entries.length, pages[3].total], [20, expected.length]);
      for (const [name, player] of players) {
        const { standing } = await player.ok(`GET /leaderboards/${board}/me`);
        assert.deepEqual(standing, expected.find((each) => each.name === name) ?? null);
      }
    }
  });

  test('a streak longer than one read is counted whole, and ends at its first gap', async (t) => {
    const { subscriber, play, clock } = await serve(t, {}, NOON - 67 * DAY_MS);
    const ada = await subscriber('Ada');
    const streaks = [];
    for (let day = 0; day <= 67; day++) {
      clock.now = NOON + (day - 67) * DAY_MS;
      if (day !== 2) await play(ada, (await ada.ok('GET /dailies')).dailies[0].id);
      streaks.push((await ada.ok('GET /attempts')).streak);
    }
    assert.deepEqual(streaks, [1, 2, 2, ...Array.from({ length: 65 }, (_, index) => index + 1)]);
  });

  test('a week runs from Monday to Sunday, and a streak to today or yesterday', async (t) => {
    const { subscriber, play, guest, clock } = await serve(t);
    const ada = await subscriber('Ada');
    const streak = async () => (await ada.ok('GET /attempts')).streak;
    await play(ada, 'yaoku-2027-03-10-easy');
    clock.now = NOON + 3 * DAY_MS;
    assert.equal(await streak(), 0);
    await play(ada, 'yaoku-2027-03-13-easy');
    clock.now = Date.parse('2027-03-15T04:59:59Z');
    await play(ada, 'yaoku-2027-03-14-easy');
    assert.equal(await streak(), 2);
    await play(ada, 'yaoku-2027-03-15-easy');
    await play(ada, 'yaoku-2027-03-15-hard');
    assert.equal(await streak(), 3);
    const week = async (date) => {
      const { from, to, entries } = await guest.ok(`GET /leaderboards/weekly/yaoku/${date}`);
      return [from, to, entries[0].solved];
    };
    assert.deepEqual(await week('2027-03-08'), ['2027-03-08', '2027-03-14', 3]);
    assert.deepEqual(await week('2027-03-15'), ['2027-03-15', '2027-03-21', 2]);
  });
});
