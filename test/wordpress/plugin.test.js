import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { grade, parsePuzzle, solve, toCode } from '../../packages/engine/src/index.ts';
import { snippetWith } from '../docs/snippets.js';
import { calcudoku4, games, movesOf, numdoku3, startOf, yaoku } from '../fixtures.js';
import { boardOf, PHONE, solvesOn } from '../pages/site.js';
import { filesOn, screenshot, useWordPress } from './site.js';

const site = useWordPress();
const TITLE = '<b>Tom\'s</b> "6x6" -- [doku] & more';

async function newBlock() {
  const page = await site.visitAs('author', '/wp-admin/post-new.php');
  await page.getByRole('textbox', { name: 'Add title' }).click();
  await page.keyboard.type('Saturday puzzle\n/doku');
  await page.getByRole('option', { name: 'Doku puzzle' }).click();
  return page;
}

async function publish(page) {
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  const saved = page.waitForResponse((response) => response.request().postData()?.includes('"status":"publish"'));
  await page
    .getByRole('region', { name: 'Editor publish' })
    .getByRole('button', { name: 'Publish', exact: true })
    .click();
  return (await saved).json();
}

const pasteBox = (page) => page.getByRole('textbox', { name: 'Paste a puzzle' });
const attributesOf = (host) =>
  host.evaluate(({ attributes }) => Object.fromEntries([...attributes].map(({ name, value }) => [name, value])));

test('an Author pastes JSON into the block, and a reader on a phone wins it across a reload', async () => {
  const puzzle = { ...calcudoku4.puzzle, title: TITLE };
  const editor = await newBlock();
  await screenshot(editor, 'editor-empty');
  await pasteBox(editor).fill(JSON.stringify(puzzle, null, 1).replace(/"(\w+)":/g, '“$1”:'));
  const preview = boardOf(editor, calcudoku4);
  const moves = movesOf(calcudoku4);
  await preview.enter(moves.slice(0, 2));
  await editor.keyboard.press('Backspace');
  assert.deepEqual(
    (await preview.read('grid'))[0],
    [moves[0][2], 0, 0, 0],
    'keys play the preview, and leave the block be',
  );

  await pasteBox(editor).fill('{"size":4,"cages":[');
  await editor.locator('.components-notice', { hasText: 'The post keeps the puzzle shown' }).waitFor();
  await editor.getByRole('checkbox', { name: 'Hints' }).uncheck();
  await screenshot(editor, 'editor');
  const { content, link } = await publish(editor);
  assert.equal(content.raw, `<!-- wp:doku/puzzle {"puzzle":"${toCode(puzzle)}","without":"hint"} /-->`);

  const page = await site.visit(link, PHONE);
  const board = boardOf(page, calcudoku4);
  assert.equal((await board.part('title').textContent()).trim(), TITLE);
  assert.equal(await board.control('Hint').count(), 0);
  await board.enter(moves.slice(0, 5));
  await screenshot(page, 'post');
  await page.reload();
  await board.enter(moves.slice(5));
  assert.deepEqual(await solvesOn(page), [calcudoku4.solution]);
  assert.deepEqual(await filesOn(page), ['scripts/calcudoku-grid.min.js']);
});

test('a puzzle made in the editor is stored as its code, and previews in the iframed canvas', async () => {
  const editor = await newBlock();
  await editor.getByLabel('Kind', { exact: true }).selectOption('Numdoku');
  await editor.getByLabel('Size', { exact: true }).selectOption('3×3');
  await editor.getByLabel('Difficulty', { exact: true }).selectOption('Easy');
  await editor.getByRole('button', { name: 'Make a puzzle' }).click();
  const code = await boardOf(editor, numdoku3).read('puzzle');
  assert.deepEqual([parsePuzzle(code).size, grade(code).difficulty], [3, 'easy']);
  const game = { tag: 'numdoku-grid', puzzle: parsePuzzle(code), solution: solve(code).solutions[0] };

  // WordPress 6.1 puts the canvas in an iframe for its tablet and phone views.
  await editor.getByRole('button', { name: 'Preview', exact: true }).click();
  await editor.getByRole('menuitem', { name: 'Tablet' }).click();
  await editor.keyboard.press('Escape');
  const framed = boardOf(editor.frameLocator('[name="editor-canvas"]'), game);
  const [[row, col, value]] = movesOf(game);
  await framed.cell(row, col).click();
  await framed.key(value).click();
  assert.equal((await framed.read('grid'))[row][col], value);
  await screenshot(editor, 'editor-iframe');

  const { content, link } = await publish(editor);
  assert.ok(content.raw.includes(code));
  const page = await site.visit(link);
  await boardOf(page, game).enter(movesOf(game));
  assert.deepEqual(await solvesOn(page), [game.solution]);
});

test('a daily block gives readers the puzzle that its preview showed', async () => {
  const editor = await newBlock();
  await pasteBox(editor).fill(toCode(numdoku3.puzzle));
  await editor.locator('.components-notice', { hasText: 'more than one solution' }).waitFor();
  await editor.getByLabel('A new puzzle each day').check();
  // Once the writer has left the block, its form is in the sidebar.
  await editor.getByRole('textbox', { name: 'Add title' }).click();
  await boardOf(editor, calcudoku4).cell(0, 0).click();
  await editor.getByRole('region', { name: 'Editor settings' }).getByLabel('Size').selectOption('4×4');
  await editor.getByLabel('Save progress').uncheck();
  const shown = (await boardOf(editor, calcudoku4).read('state')).generated;
  await screenshot(editor, 'editor-daily');
  const board = boardOf(await site.visit((await publish(editor)).link), calcudoku4);
  assert.deepEqual((await board.read('state')).generated, shown);
  assert.deepEqual(await attributesOf(board.host), { daily: '', size: '4', timezone: 'Etc/GMT+0' });
});

test('shortcodes with the code alone play to the end, from one script', async () => {
  const [first, second, third] = games.map(({ puzzle }) => toCode(puzzle));
  const page = await site.read(
    `Classic text.\n\n[doku puzzle="${first}"]\n\n<!-- wp:shortcode -->[doku ${second}]<!-- /wp:shortcode -->` +
      `<!-- wp:paragraph --><p>[doku puzzle=“${third}”]</p><!-- /wp:paragraph -->`,
  );
  for (const game of games) await boardOf(page, game).enter(movesOf(game));
  await screenshot(page, 'shortcodes');
  assert.deepEqual(
    await solvesOn(page),
    games.map(({ solution }) => solution),
  );
  assert.deepEqual(await filesOn(page), ['scripts/doku.min.js']);
});

test('a shortcode passes its attributes on as text, by the site’s time zone', async () => {
  await site.rest('admin', 'settings', { timezone: 'Europe/London' });
  const page = await site.read(
    `[doku type="Numdoku" generate size=3 without=“hint check” savestates="false" seed='a" title="b' reveal-after="2099-01-01"]` +
      '\n\n<!-- wp:doku/puzzle {"mode":"daily","type":"yaoku","seed":"[doku] \\u0022\\u003e\\u003cb\\u003e"} /-->',
  );
  const board = boardOf(page, numdoku3);
  assert.equal((await board.read('grid')).length, 3);
  assert.deepEqual(await attributesOf(board.host), {
    generate: '',
    size: '3',
    without: 'hint check',
    seed: 'a" title="b',
    'reveal-after': '2099-01-01',
    timezone: 'Europe/London',
  });
  assert.equal(await boardOf(page, yaoku).read('seed'), '[doku] "><b>');
});

test('a shortcode’s blank date keeps the answer hidden, and a block with no date shows it', async () => {
  const page = await site.read(
    `[doku puzzle="${toCode(calcudoku4.puzzle)}" answer reveal-after=""]\n\n` +
      `<!-- wp:doku/puzzle {"puzzle":"${toCode(yaoku.puzzle)}","answer":true} /-->`,
  );
  const valuesOn = async (game) => {
    const { host } = boardOf(page, game);
    await host.getByRole('grid').waitFor();
    return (await host.locator('[part~="value"]').allTextContents()).map(Number);
  };
  // An answer may be drawn a moment after its board.
  await boardOf(page, yaoku).part('value').nth(23).waitFor();
  assert.deepEqual(await valuesOn(calcudoku4), startOf(calcudoku4).flat().filter(Boolean));
  assert.deepEqual(await valuesOn(yaoku), yaoku.solution.flat().filter(Boolean));
});

test('each shortcode in the manual draws its board', async () => {
  const shortcodes = snippetWith('docs/wordpress.md', '[doku ').trim().split('\n');
  const page = await site.read(shortcodes.join('\n\n'));
  await page
    .getByRole('grid')
    .nth(shortcodes.length - 1)
    .waitFor();
});

test('a bad shortcode says why, and the next one plays', async () => {
  const code = toCode(calcudoku4.puzzle);
  const faults = [
    [`[doku puzzle='${JSON.stringify(calcudoku4.puzzle)}']`, /cannot hold JSON/],
    ['[doku puzzle="saturday"]', /not a puzzle code/],
    [`[doku puzzle="${code.slice(0, -3)}"]`, /code/],
    ['[doku type="sudoku" daily]', /one of: calcudoku, numdoku, yaoku/],
    [`[doku puzzle="${code}" witout="hint"]`, /no attribute “witout”/],
    ['[doku]', /no puzzle/i],
  ];
  const page = await site.read([...faults.map(([text]) => text), `[doku ${toCode(yaoku.puzzle)}]`].join('\n\n'));
  await boardOf(page, yaoku).read('grid');
  const alerts = page.locator('.wp-block-doku-puzzle');
  for (const [index, [, message]] of faults.entries())
    assert.match(await alerts.nth(index).getByRole('alert').textContent(), message);
});

test('a page with no puzzle loads nothing of the plug-in', async () => {
  const page = await site.read('Only words.\n\n<!-- wp:doku/puzzle /-->');
  await page.getByText('Only words.').waitFor();
  assert.deepEqual(await filesOn(page), []);
  assert.doesNotMatch(await page.content(), /doku-elements/);
});

test('the site’s language, or a shortcode’s, brings its script', async () => {
  // Choosing a language in the settings would download its pack.
  const setting = join(process.env.WORDPRESS_DIR, 'wp-content/mu-plugins/locale.php');
  writeFileSync(setting, "<?php add_filter( 'locale', fn() => 'es_MX' );");
  try {
    const page = await site.read(`[doku ${toCode(yaoku.puzzle)}]\n\n[doku ${toCode(numdoku3.puzzle)} lang="de"]`);
    assert.deepEqual(await filesOn(page), [
      'scripts/doku.min.js',
      'scripts/locales/de.min.js',
      'scripts/locales/es.min.js',
    ]);
    await boardOf(page, yaoku).control('Deshacer').waitFor();
    await boardOf(page, numdoku3).control('Zurück').waitFor();
  } finally {
    writeFileSync(setting, '');
  }
});
