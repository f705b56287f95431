import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { dist, root } from '../../../tools/project.mjs';
import { serve } from '../../../tools/serve.mjs';
import { beyondLogic, calcudoku3, calcudoku4, movesOf, numdoku3, yaoku } from '../../fixtures.js';
import { boardOf, PHONE, solvesOn, useSite } from '../site.js';
import { studioOn } from '../studio.js';

const { parsePuzzle, solve } = await import(pathToFileURL(join(dist, 'engine/src/index.js')));
const site = useSite();
const demo = await serve(join(root, 'demo'));
after(demo.close);

const permissions = ['clipboard-read', 'clipboard-write'];
const openStudio = async (device) => studioOn(await site.visit(`${demo.url}studio.html`, { permissions, ...device }));

/** Pastes an embed into a page that has nothing else, and plays it to the end. */
async function playEmbed(embed, game) {
  site.add('blank.html', `<!doctype html>${embed}`);
  const page = await site.open(`<${game.tag} generate></${game.tag}>`);
  await page.goto(new URL('blank.html', page.url()).href);
  await boardOf(page, game).enter(movesOf(game));
  assert.deepEqual(await solvesOn(page), [game.solution]);
}

test('an editor pastes the published example, sees six solutions, repairs it, and a reader finishes the embed', async () => {
  const studio = await openStudio();
  await studio.page.evaluate((text) => navigator.clipboard.writeText(text), JSON.stringify(numdoku3.puzzle));
  await studio.page.keyboard.press('ControlOrMeta+v');
  await studio.verdict('6 solutions.');
  await studio.pick('Givens');
  assert.equal(await studio.spot('suggested given').count(), 1);
  await studio.press('Add the given');
  await studio.verdict('One solution');
  const puzzle = await studio.puzzle();
  assert.deepEqual(puzzle.circles, numdoku3.puzzle.circles);
  assert.equal(puzzle.givens.flat().filter(Boolean).length, 2);
  await playEmbed(await studio.copy('HTML for a web page'), {
    ...numdoku3,
    puzzle,
    solution: solve(puzzle).solutions[0],
  });
});

test('an editor draws a 4×4 Calcudoku from nothing, and a reader finishes the embed', async () => {
  const studio = await openStudio();
  const { mouse, keyboard } = studio.page;
  await studio.page.getByText('16 cells are in no cage.').waitFor();
  for (const { cells, op = '', target } of calcudoku4.puzzle.cages) {
    for (const cell of cells) {
      const { x, y } = await studio.middle(cell);
      await mouse.move(x, y, { steps: 2 });
      if (cell === cells[0]) await mouse.down();
    }
    await mouse.up();
    await keyboard.type(`${target}${op}`);
  }
  await studio.verdict(/solution/);
  assert.deepEqual(await studio.puzzle(), parsePuzzle(calcudoku4.puzzle));
  await playEmbed(await studio.copy('HTML for a web page'), calcudoku4);
});

test('cages are drawn by keyboard alone, and a clue is one undo step', async () => {
  const studio = await openStudio();
  const { keyboard } = studio.page;
  await studio.page.getByRole('radio', { name: 'Cages' }).focus();
  for (const key of ['Tab', 'Shift+ArrowRight', 'Shift+ArrowDown', '2', '4', 'Shift+Digit8']) await keyboard.press(key);
  assert.equal(await studio.spot('cage of 3 cells, 24×').count(), 3);
  await keyboard.press('-');
  await studio.page.getByText('That operator does not suit').waitFor();
  await keyboard.press('ControlOrMeta+z');
  assert.equal(await studio.spot('cage of 3 cells, no clue yet').count(), 3);
});

test('a finger drags or taps out a cage, on a page that fits the phone', async () => {
  const studio = await openStudio(PHONE);
  const { page } = studio;
  const touch = await page.context().newCDPSession(page);
  const [from, to] = [await studio.middle([0, 0]), await studio.middle([1, 0])];
  for (const [type, ...touchPoints] of [['touchStart', from], ['touchMove', to], ['touchEnd']]) {
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await studio.spot('cage of 2 cells').first().waitFor();
  await page.getByRole('button', { name: 'Join by tapping' }).tap();
  await studio.cell(1, 1).tap();
  for (const name of ['6', 'Times']) await page.getByRole('button', { name, exact: true }).tap();
  assert.equal(await studio.spot('cage of 3 cells, 6×').count(), 3);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

test('a typed YAOKU solution gives the sums, cards and badges', async () => {
  const studio = await openStudio();
  await studio.start('YAOKU', 6);
  await studio.pick('Solution');
  await studio.cell(1, 1).click();
  await studio.page.keyboard.type(yaoku.solution.flat().filter(Boolean).join(''));
  await studio.press('Work out the clues');
  await studio.pick('Badges');
  for (const { cells } of yaoku.puzzle.badges) {
    await studio.spot(cells.map(([row, col]) => `row ${row + 1} column ${col + 1}`).join(' and ')).click();
    await studio.press('Take from solution');
  }
  await studio.pick('Givens');
  for (const [cell, given] of yaoku.puzzle.givens.flat().entries()) {
    if (given)
      await studio
        .cell(Math.floor(cell / 6), cell % 6)
        .click()
        .then(() => studio.press(`${given}`));
  }
  await studio.verdict('One solution');
  assert.deepEqual(await studio.puzzle(), parsePuzzle(yaoku.puzzle));
});

test('a typo is marked on the board; a bad paste, a new start and a reload lose nothing', async () => {
  const studio = await openStudio();
  await studio.paste(calcudoku3.puzzle);
  await studio.cell(0, 1).click();
  await studio.page.keyboard.type('7');
  await studio.verdict('No solution.');
  assert.match(await studio.cell(0, 1).getAttribute('aria-label'), /likely typo/);
  await studio.paste('{"size": 3, "cages": [');
  await studio.page.getByRole('dialog').getByRole('alert').filter({ hasText: /\w/ }).waitFor();
  await studio.press('Cancel');
  await studio.press('Generate');
  await studio.press('Make it');
  await studio.verdict('graded medium');
  await studio.start('Numdoku', 5);
  await studio.page.reload();
  await studio.page.getByText('There is no circle yet.').waitFor();
  for (let steps = 3; steps--;) await studio.press('Undo');
  assert.deepEqual(await studio.puzzle(), parsePuzzle(calcudoku3.puzzle));
});

test('a puzzle is tried, walked through, downloaded, linked to and printed', async () => {
  const studio = await openStudio();
  const { page } = studio;
  await studio.paste({ ...calcudoku3.puzzle, title: '<b>Tea</b>' });
  await studio.pick('Try it');
  await boardOf(page, calcudoku3).enter(movesOf(calcudoku3));
  assert.deepEqual(await solvesOn(page), [calcudoku3.solution]);
  await studio.pick('Worked solution');
  await page.getByText('Step 1 of').waitFor();
  await studio.press('Last');
  assert.equal(
    (await page.locator('.sheet :is(.value, .given)').allTextContents()).join(''),
    calcudoku3.solution.flat().join(''),
  );
  const [file] = await Promise.all([page.waitForEvent('download'), studio.press('Download SVG')]);
  assert.match(readFileSync(await file.path(), 'utf8'), /^<svg[^]*Tea/);
  await studio.press('Booklet');
  await studio.press('Print');
  // Twelve puzzles, and their answers.
  await page.frameLocator('iframe').locator('figure').nth(23).waitFor({ state: 'attached' });
  await page.goto(await studio.copy('Link to play'));
  await page.waitForFunction(() => document.title === '<b>Tea</b>');
});

test('a long booklet of the smallest puzzles repeats none', async () => {
  const studio = await openStudio();
  await studio.press('Booklet');
  await studio.choose('Size', '3×3');
  await studio.choose('How many', '60');
  await studio.choose('Answers', 'None');
  await studio.press('Print');
  const boards = studio.page.frameLocator('iframe').locator('figure svg');
  await boards.nth(59).waitFor({ state: 'attached' });
  assert.equal(new Set(await boards.evaluateAll((all) => all.map((board) => board.innerHTML))).size, 60);
});

test('axe finds nothing in the studio, light or dark', async () => {
  const studio = await openStudio(PHONE);
  const { page } = studio;
  await page.evaluate(axe.source);
  const states = {
    empty: () => studio.verdict('Not finished'),
    several: () => studio.paste(numdoku3.puzzle).then(() => studio.verdict('6 solutions')),
    badges: () => studio.paste(yaoku.puzzle).then(() => studio.pick('Badges')),
    worked: () => studio.pick('Worked solution'),
    form: () => studio.press('Import'),
  };
  for (const [state, reach] of Object.entries(states)) {
    await reach();
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(() => window.axe.run({ rules: { 'target-size': { enabled: true } } }));
      assert.deepEqual(
        violations.map(
          ({ id, nodes }) => `${state}, ${colorScheme}: ${id} ${nodes[0].html} ${nodes[0].failureSummary}`,
        ),
        [],
      );
    }
  }
});

test('a badge is picked from the Sums tool, and one click mends its typo', async () => {
  const studio = await openStudio();
  const { page } = studio;
  const [{ cells, value }] = yaoku.puzzle.badges;
  await studio.paste(yaoku.puzzle);
  await studio.verdict('One solution');
  const { x, y, width } = await page.getByRole('application').boundingBox();
  const along = (axis) => ((cells[0][axis] + cells[1][axis] + 1) / 12) * width;
  await page.mouse.click(x + along(1), y + along(0));
  await page.keyboard.type('64');
  await studio.verdict('No solution.');
  await studio.press('Fix the typo');
  await studio.verdict('One solution');
  await studio.press('Undo');
  await page.getByRole('button', { name: new RegExp(`^Change the 64 badge .* to ${value}$`) }).click();
  await studio.verdict('One solution');
  assert.deepEqual(await studio.puzzle(), parsePuzzle(yaoku.puzzle));
});

test('one click adds the given that logic needs', async () => {
  const studio = await openStudio();
  // The tool that hides the proof's marks is put down when another puzzle is opened.
  await studio.start('Numdoku', 3);
  await studio.pick('Solution');
  await studio.paste(beyondLogic);
  await studio.verdict('logic alone does not reach it');
  await studio.page.emulateMedia({ colorScheme: 'dark' });
  const tint = await studio.page.locator('g.stuck').evaluate((mark) => getComputedStyle(mark).fill);
  const [red, , blue] = tint.match(/[\d.]+/g).map(Number);
  assert.ok(blue > red, `${tint} turns brown on a dark board`);
  await studio.press('Add the given');
  await studio.verdict('One solution, graded');
});

test('a title line, a lost title and the file to upload are all told of', async () => {
  const studio = await openStudio();
  const { page } = studio;
  await studio.paste(`Teaser #12\n${JSON.stringify(calcudoku3.puzzle)}\n${JSON.stringify(yaoku.puzzle)}`);
  const options = page.getByRole('combobox', { name: 'Which one?' }).getByRole('option');
  assert.deepEqual(await options.allTextContents(), ['1. Calcudoku 3×3: Teaser #12', '2. YAOKU 6×6']);
  await studio.press('Open it');
  await studio.verdict('“Teaser #12” is now the title.');
  await page.getByLabel('Folder of the scripts').fill('www.example.com/doku');
  await studio.verdict('whole address');
  await page.getByLabel('Folder of the scripts').fill('https://example.com/doku/doku.min.js');
  assert.match(await studio.copy('HTML for a web page'), /src="https:\/\/example.com\/doku\/calcudoku-\w+.min.js"/);
  await page.getByText(/^Upload calcudoku-\w+.min.js from/).waitFor();
  await studio.choose('Copy as', 'Keen ID');
  await page.getByText('no room for the title').waitFor();
});

test('a small phone shows the verdict, Undo, the board and a keypad of 44 px keys together', async () => {
  const studio = await openStudio({ ...PHONE, viewport: { width: 375, height: 667 } });
  for (const [puzzle, verdict] of [
    [calcudoku3.puzzle, 'graded'],
    [numdoku3.puzzle, '6 solutions'],
    [yaoku.puzzle, 'graded'],
  ]) {
    await studio.paste(puzzle);
    await studio.verdict(verdict);
    for (const part of ['.verdict', '.history', '.sheet', '.keypad']) {
      const { x, y, width, height } = await studio.page.locator(part).boundingBox();
      assert.ok(y >= 0 && y + height <= 667 && x + width <= 375, `${part} ends at ${x + width}, ${y + height}`);
    }
    for (const key of await studio.page.locator('.keypad button').all()) {
      const { width, height } = await key.boundingBox();
      assert.ok(Math.min(width, height) >= 44, `${await key.innerText()} is ${width} by ${height}`);
    }
  }
});
