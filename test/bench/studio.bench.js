/* global document, requestAnimationFrame */
// Each thing that an editor does in the studio, on a small Calcudoku and on the largest.
import { studioOn } from '../pages/studio.js';
import { figure, percentile, printTable } from './measure.js';
import { closeBrowser, openPage } from './page.js';
import { engine } from './puzzles.js';

const PAGES = 5;
const TIMEOUT_MS = 30_000;

/** Milliseconds from a click until the frame that shows its result: an element that holds some text. */
async function untilShown(control, [selector, text, timeoutMs]) {
  const isShown = () => [...document.querySelectorAll(selector)].some((each) => each.textContent.includes(text));
  if (isShown()) throw new Error(`${selector} "${text}" is there before the click.`);
  const start = performance.now();
  control.click();
  while (!isShown()) {
    if (performance.now() - start > timeoutMs) throw new Error(`${selector} "${text}" never came.`);
    await new Promise(requestAnimationFrame);
  }
  await new Promise((resume) => setTimeout(resume));
  return performance.now() - start;
}

async function openStudio(size) {
  const { page } = await openPage({ path: 'studio.html' });
  const { button, radio, choose } = studioOn(page);
  const time = (control, selector, text = '') => control.evaluate(untilShown, [selector, text, TIMEOUT_MS]);
  return {
    page,
    button,
    radio,
    choose,
    time,
    async paste(verdict, typo = 0) {
      const { cages } = engine.generate({ type: 'calcudoku', size, difficulty: 'expert' });
      cages[0].target += typo;
      await button('Import').click();
      await page.getByLabel('Puzzle text').fill(JSON.stringify({ size, cages }));
      return time(button('Open it'), '.verdict', verdict);
    },
    async order(dialog) {
      await button(dialog).click();
      await choose('Size', `${size}×${size}`);
      await choose('Difficulty', 'Expert');
    },
  };
}

const withPuzzle = (act) => async (studio) => {
  await studio.paste('One solution');
  return act(studio);
};

const booklet = (count) => async (studio) => {
  await studio.order('Booklet');
  await studio.choose('How many', `${count}`);
  return studio.time(studio.button('Print'), '.print-frame');
};

const TASKS = {
  'Paste, to its verdict': (studio) => studio.paste('One solution'),
  'Paste with a typo': (studio) => studio.paste('No solution', 100),
  'Redo an edit, to its verdict': withPuzzle(async ({ button, time }) => {
    await button('Undo').click();
    return time(button('Redo'), '.verdict', 'One solution');
  }),
  async Generate(studio) {
    await studio.order('Generate');
    return studio.time(studio.button('Make it'), '.verdict', 'One solution');
  },
  'Try it': withPuzzle(({ radio, time }) => time(radio('Try it'), '.trial > *')),
  'Worked solution': withPuzzle(({ radio, time }) => time(radio('Worked solution'), '.step', 'Step 1 of')),
  Copy: withPuzzle(async ({ page, button, time }) => {
    await page.context().grantPermissions(['clipboard-write']);
    return time(button('Copy'), '[role=status]', 'Copied.');
  }),
  'Print it': withPuzzle(async ({ button, time }) => {
    await button('Print this puzzle').click();
    return time(button('Print'), '.print-frame');
  }),
  'Booklet of 6': booklet(6),
  'Booklet of 60': booklet(60),
};

async function medianMs(task, size) {
  const times = [];
  while (times.length < PAGES) {
    const studio = await openStudio(size);
    times.push(await task(studio));
    await studio.page.close();
  }
  return figure(percentile(times, 50));
}

const rows = [];
for (const [Task, task] of Object.entries(TASKS))
  rows.push({ Task, '4×4 ms': await medianMs(task, 4), '9×9 ms': await medianMs(task, 9) });
printTable('The studio on expert Calcudoku, the median of five fresh pages', rows);
await closeBrowser();
