/* global document, KeyboardEvent, requestAnimationFrame */
// The built script in Chromium: keystrokes, hints and new puzzles.
import { figure, mean, percentile, printTable, verdict } from './measure.js';
import { closeBrowser, inFreshPage, TAGS } from './page.js';
import { engine } from './puzzles.js';

const GRADES = ['easy', 'medium', 'hard', 'expert'];
const gradesOf = (type, size) => GRADES.slice(0, type !== 'calcudoku' ? 3 : size > 3 ? 4 : 2);

/**
 * Taps a cell, then plays to the end, asking for a hint before each value. Times run until the board has been redrawn.
 * With `hintFirst`, one hint is the page's first and only input.
 */
async function play({ tag, games, hintFirst }) {
  const times = { keys: [], hints: [] };
  for (const { puzzle, solution } of games) {
    const board = Object.assign(document.createElement(tag), { puzzle, savestates: true });
    document.body.replaceChildren(board);
    await board.updateComplete;
    const time = async (list, act) => {
      await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
      const start = performance.now();
      await act();
      await board.updateComplete;
      list.push(performance.now() - start);
    };
    if (!hintFirst) {
      board.shadowRoot.querySelector('[data-cell]').click();
      await new Promise((resume) => setTimeout(resume, 200));
    }
    while (!board.solved) {
      await time(times.hints, () => board.hint());
      if (hintFirst) return times;
      const cell = board.shadowRoot.querySelector('[part~=selected]');
      for (const key of `${solution.flat()[cell.dataset.cell]}`) {
        await time(times.keys, () => cell.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true })));
      }
    }
  }
  return times;
}

const rows = [];
for (const [type, size] of [
  ['calcudoku', 9],
  ['calcudoku', 6],
  ['yaoku', 6],
  ['numdoku', 4],
  ['numdoku', 6],
]) {
  const games = [...gradesOf(type, size), ...gradesOf(type, size)].map((difficulty) => {
    const puzzle = engine.generate({ type, size, difficulty });
    return { puzzle, solution: engine.solve(puzzle).solutions[0] };
  });
  const { keys, hints } = await inFreshPage(play, { tag: TAGS[type], games });
  const cold = await inFreshPage(play, { tag: TAGS[type], games, hintFirst: true });
  rows.push({
    Puzzle: `${type} ${size}`,
    'Key mean ms': figure(mean(keys)),
    'Key p99 ms': figure(percentile(keys, 99)),
    'Key under 4': verdict(mean(keys) < 4),
    Hints: hints.length,
    'Hint median ms': figure(percentile(hints, 50)),
    'Hint p99 ms': figure(percentile(hints, 99)),
    'Hint under 16': verdict(percentile(hints, 99) < 16),
    'As first input, ms': figure(cold.hints[0]),
  });
}
printTable('Keystrokes and hints, over two games of each grade in a fresh page, with saving on', rows);

/** Asks a page that has run nothing yet for a puzzle, then for another. The browser reports each task over 50 ms. */
async function deal({ tag, size, difficulty }) {
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  const board = Object.assign(document.createElement(tag), { generate: true, size, difficulty });
  const time = async (act) => {
    await new Promise((resume) => setTimeout(resume));
    const start = performance.now();
    await new Promise((resume) => (board.addEventListener('doku-ready', resume, { once: true }), act()));
    const ready = performance.now() - start;
    // The wait takes in the layout and paint.
    await new Promise((resume) => setTimeout(resume, 150));
    return { ready, longest: Math.max(0, ...tasks.splice(0).map(({ duration }) => duration)) };
  };
  return {
    'The first': await time(() => document.body.append(board)),
    'New puzzle': await time(() => board.shadowRoot.querySelector('[part~=new]').click()),
  };
}

const deals = [];
for (const [type, sizes] of Object.entries({ calcudoku: [3, 4, 5, 6, 7, 8, 9], yaoku: [6], numdoku: [3, 4, 5, 6] })) {
  const results = [];
  for (const size of sizes) {
    for (const difficulty of gradesOf(type, size))
      results.push(await inFreshPage(deal, { tag: TAGS[type], size, difficulty }));
  }
  for (const which of Object.keys(results[0])) {
    const [tasks, totals] = ['longest', 'ready'].map((name) => results.map((result) => result[which][name]));
    deals.push({
      Puzzle: type,
      Deal: which,
      Pages: results.length,
      'Ready, median ms': figure(percentile(totals, 50)),
      'Ready, worst ms': figure(Math.max(...totals)),
      'With a task over 50 ms': tasks.filter(Boolean).length,
      'Longest ms': Math.max(...tasks) || '',
    });
  }
}
printTable('A new puzzle in a fresh page, at each size and grade', deals);
await closeBrowser();
