/* global document, KeyboardEvent, requestAnimationFrame */
// The tags under strain: a slow phone, a long game, many boards, and boards that come and go.
import { figure, mean, percentile, printTable, verdict } from './measure.js';
import { closeBrowser, inFreshPage, openPage, TAGS } from './page.js';
import { engine } from './puzzles.js';

const puzzles = {
  calcudoku: engine.generate({ type: 'calcudoku', size: 9, difficulty: 'hard' }),
  yaoku: engine.generate({ type: 'yaoku' }),
  numdoku: engine.generate({ type: 'numdoku', size: 6 }),
};

/** Milliseconds from adding some boards until the frame that shows them has been painted. */
async function paint({ tag, puzzle, count }) {
  const start = performance.now();
  for (let made = 0; made < count; made++) document.body.append(Object.assign(document.createElement(tag), { puzzle }));
  await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  return performance.now() - start;
}

/** Types digits all over the board, with saving on. Each time runs until the board is redrawn. */
async function type({ tag, puzzle, moves }) {
  const board = Object.assign(document.createElement(tag), { puzzle, savestates: true });
  document.body.append(board);
  await board.updateComplete;
  const cells = board.shadowRoot.querySelectorAll('[data-cell]:not([part~=fixed])');
  const times = [];
  for (let move = 0; move < moves; move++) {
    const cell = cells[move % cells.length];
    cell.click();
    await (moves < 1000 || move % 50 === 0 ? new Promise(requestAnimationFrame) : board.updateComplete);
    const key = `${1 + (Math.floor(move / cells.length) % 9)}`;
    const start = performance.now();
    cell.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    await board.updateComplete;
    times.push(performance.now() - start);
  }
  return times;
}

async function medianPaint(argument, options) {
  const times = [];
  for (let page = 0; page < 5; page++) times.push(await inFreshPage(paint, argument, options));
  return percentile(times, 50);
}

const rows = [];
for (const [name, puzzle] of Object.entries(puzzles)) {
  const board = { tag: TAGS[name], puzzle };
  const [five, fifty] = [await medianPaint({ ...board, count: 5 }), await medianPaint({ ...board, count: 50 })];
  rows.push({
    Puzzle: `${name} ${puzzle.size ?? 6}`,
    'First paint ms': figure(await medianPaint({ ...board, count: 1 })),
    'Throttled 4×': figure(await medianPaint({ ...board, count: 1 }, { throttle: 4 })),
    'Key, throttled 4×': figure(mean(await inFreshPage(type, { ...board, moves: 100 }, { throttle: 4 }))),
    '5 boards': figure(five),
    '50 boards': figure(fifty),
    'At most 12×': `${figure(fifty / five)}: ${verdict(fifty / five <= 12)}`,
  });
}
printTable('Drawing and typing, in a fresh page', rows);

const times = await inFreshPage(type, { tag: TAGS.calcudoku, puzzle: puzzles.calcudoku, moves: 5000 });
printTable('A 9×9 Calcudoku of 5,000 moves, with saving on', [
  { 'Key ms, moves 400 to 500': figure(mean(times.slice(400, 500))), 'The last 100': figure(mean(times.slice(-100))) },
]);

const { page, session } = await openPage();
async function collect() {
  for (let round = 0; round < 3; round++) await session.send('HeapProfiler.collectGarbage');
}
async function churn(count) {
  await page.evaluate(
    async ([boards, count]) => {
      globalThis.removed = [];
      for (let made = 0; made < count; made++) {
        const [tag, puzzle] = boards[made % boards.length];
        const board = Object.assign(document.createElement(tag), { puzzle, autoplay: true, savestates: true });
        document.body.append(board);
        await board.updateComplete;
        board.remove();
        globalThis.removed.push(new WeakRef(board));
      }
      await new Promise((resume) => setTimeout(resume, 1200));
    },
    [Object.entries(puzzles).map(([name, puzzle]) => [TAGS[name], puzzle]), count],
  );
  await collect();
  const alive = await page.evaluate(() => globalThis.removed.splice(0).filter((board) => board.deref()).length);
  await collect();
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  return {
    'Still alive': alive,
    'Heap kB': Math.round((await session.send('Runtime.getHeapUsage')).usedSize / 1000),
    Nodes: nodes,
    Listeners: jsEventListeners,
  };
}
const memory = [];
for (const [Boards, count] of [
  [300, 300],
  [1300, 1000],
  [2300, 1000],
])
  memory.push({ Boards, ...(await churn(count)) });
printTable('What is left after boards are added and removed', memory);
await closeBrowser();
