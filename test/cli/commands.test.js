import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { dist, manifest } from '../../tools/project.mjs';
import { beyondLogic, caged, calcudoku3, games, numdoku3, yaoku } from '../fixtures.js';
import { doku, linesOf, toLines } from './doku.js';

const engine = await import(pathToFileURL(`${dist}/engine/src/index.js`));

const three = toLines(calcudoku3.puzzle);
const typo = toLines(caged(['abb', 'acd', 'ecd'], { a: '3+', b: '7*', c: '3/', d: '1-', e: '3' }));
const COMMANDS = ['generate', 'solve', 'check', 'explain', 'convert', 'render', 'embed'];

test('--help shows examples, and --version the version', () => {
  for (const name of COMMANDS) {
    const { status, stdout } = doku([name, '--help']);
    assert.equal(status, 0);
    assert.match(stdout, new RegExp(`Examples:\n +doku ${name}`));
  }
  assert.equal(doku('--version').stdout.trim(), manifest.version);
});

test('a wrong call exits with 2, and says why', () => {
  for (const [args, message] of [
    [[], /Usage/],
    ['chek', /Did you mean check/],
    ['check missing.txt', /Cannot read missing.txt: no such file/],
    ['check .', /Cannot read \.:/],
    ['generate sudoku', /calcudoku, yaoku, numdoku/],
    ['generate --size 12', /size: .*9/],
    ['generate yaoku --operators +', /operators: YAOKU has no operators/],
    ['generate -n 0', /whole number/],
    ['generate yaoku --to keen', /only Calcudoku/],
    ['convert --to pdf', /json, code/],
    ['embed --id <b>', /id: /],
    ['render -o page.pdf', /print the HTML/],
  ]) {
    const { status, stdout, stderr } = doku(args, three);
    assert.deepEqual([status, stdout], [2, ''], `${args}`);
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /^\s+at /m);
  }
});

test('solve --json prints the engine’s result for each puzzle', () => {
  const puzzles = games.map(({ puzzle }) => puzzle);
  const { status, stdout } = doku('solve --json', toLines(...puzzles));
  assert.equal(status, 0);
  assert.deepEqual(
    linesOf(stdout),
    puzzles.map((puzzle) => JSON.stringify(engine.solve(puzzle))),
  );
  assert.equal(doku('solve', typo).status, 1);
});

test('solve draws cages, sums and badges', () => {
  assert.deepEqual(linesOf(doku('solve 3:_a_3a_aa,a3m6d3s1a3').stdout), [
    '┌──────┬─────────────┐',
    '│3+    │6×           │',
    '│  1   │  2      3   │',
    '│      ├──────┬──────┤',
    '│      │3÷    │1−    │',
    '│  2   │  3   │  1   │',
    '├──────┤      │      │',
    '│      │      │      │',
    '│  3   │  1   │  2   │',
    '└──────┴──────┴──────┘',
    'One solution.',
  ]);
  const board = doku('solve', toLines(yaoku.puzzle)).stdout;
  for (const part of ['30↓', '26→', '72×', '─27×─', '│  6   │  3   │  1   │  7   │  9   │']) {
    assert.ok(board.includes(part), part);
  }
});

test('check passes one solution only, and shows where to look', () => {
  for (const [input, exit, words] of [
    [three, 0, /One solution, graded/],
    [toLines(numdoku3.puzzle), 1, /\(19\)[^]*\?[^]*6 solutions[^]*One more given/],
    [typo, 1, /No solution[^]*7× cage at row 1 column 2/],
  ]) {
    const { status, stdout } = doku('check', input);
    assert.equal(status, exit);
    assert.match(stdout, words);
  }
});

test('a batch says as much as a single check where logic stops short', () => {
  const alone = doku('check', toLines(beyondLogic)).stdout;
  const { status, stdout } = doku('check', toLines(three, beyondLogic));
  assert.match(alone, /One more given makes it solvable by logic/);
  assert.ok(stdout.includes(alone));
  assert.match(stdout, /2 puzzles: 1 with one solution, 1 with one that logic does not reach\.\n$/);
  assert.equal(status, 0);
});

test('a code that is given with its full stop is no file’s name', () => {
  assert.equal(doku(['convert', `${engine.toCode(three)}.`]).stdout, doku('convert', three).stdout);
});

test('explain has a step for each empty cell, and none for a broken puzzle', () => {
  assert.equal(doku('explain', three).stdout.match(/^\d+\. Row/gm).length, 8);
  assert.deepEqual(JSON.parse(doku('explain --json', three).stdout).hints, engine.explain(three));
  const { status, stdout } = doku('explain', typo);
  assert.equal(status, 1);
  assert.doesNotMatch(stdout, /^1\. /m);
});

test('explain gives each step a line, and names the cells that a board would mark', () => {
  for (const options of [{ type: 'numdoku', size: 4 }, { type: 'yaoku' }, { type: 'calcudoku', size: 6 }]) {
    const puzzle = engine.generate({ ...options, difficulty: 'hard', seed: 'a' });
    const steps = engine.explain(puzzle).flatMap((hint) => hint.steps);
    const lines = doku('explain', toLines(puzzle)).stdout.match(/^ {3}[A-Z\d].*\.$/gm);
    assert.equal(lines.length, steps.length);
    steps.forEach(({ text, marked }, index) => {
      assert.doesNotMatch(lines[index], /\b(marked|lit)\b/);
      for (const [row, col] of text.includes('marked') ? marked : []) {
        assert.match(lines[index], new RegExp(`row ${row + 1} columns? (\\d, )*${col + 1}`, 'i'));
      }
    });
  }
});

test('generate makes the same batch from a seed, with no repeats', () => {
  const args = 'generate --size 3 --difficulty easy -n 300 --seed';
  const batch = doku(`${args} a`).stdout;
  assert.equal(new Set(linesOf(batch)).size, 300);
  assert.equal(doku(`${args} a`).stdout, batch);
  assert.notEqual(doku(`${args} b`).stdout, batch);
  const first = engine.generate({ type: 'calcudoku', size: 3, difficulty: 'easy', seed: 'a' });
  assert.deepEqual(JSON.parse(linesOf(batch)[0]), first);
  assert.match(doku('check', batch).stdout, /300 puzzles: 300 with one solution\.\n$/);
});

test('generate stops when a small size runs out', () => {
  const { status, stdout, stderr } = doku('generate --size 3 --difficulty easy --operators + -n 100000 --seed a');
  assert.equal(status, 2);
  assert.match(stderr, new RegExp(`ran out after ${new Set(linesOf(stdout)).size} different`));
});

test('convert goes through every format and back', () => {
  const batch = doku('generate -n 3 --seed a').stdout;
  const last = engine.FORMATS.reduce((text, format) => doku(['convert', '--to', format], text).stdout, batch);
  assert.equal(doku('convert', last).stdout, batch);
  const { status, stdout, stderr } = doku(
    'convert --to keen',
    toLines(yaoku.puzzle, { ...calcudoku3.puzzle, title: 'A' }),
  );
  assert.deepEqual([status, stdout], [1, '3:_a_3a_aa,a3m6d3s1a3\n']);
  assert.match(stderr, /line 1: .*only Calcudoku[^]*line 2: .*no room for the title/);
});

test('each embed holds the puzzle itself, with saving on', () => {
  for (const [kind, shape] of [
    [
      'tag',
      /^<script src="https:\/\/example.com\/d\/doku.min.js" defer><\/script><calcudoku-grid .* savestates>.*>\n$/,
    ],
    ['iframe', /^<iframe src="https:\/\/example.com\/d\/player.html#puzzle=\w+&amp;savestates"/],
    ['link', /^https:.*&savestates\n$/],
    ['shortcode', /^\[doku puzzle="\w+" savestates\]/],
    ['block', /^::: js Calcudoku\n\w+\nsaveStates\n:::/],
  ]) {
    const { stdout } = doku(`embed --as ${kind} --base https://example.com/d`, three);
    assert.match(stdout, shape);
    assert.deepEqual(engine.importPuzzles(stdout), [engine.parsePuzzle(three)]);
  }
  assert.match(doku('embed --reveal-after 2030-01-01', three).stdout, /reveal-after="2030-01-01"/);
  assert.match(doku('embed', toLines(numdoku3.puzzle)).stderr, /Run doku check/);
});

test('render makes an SVG or a booklet', () => {
  assert.equal(doku('render --answer', three).stdout.trim(), engine.toSvg(three, { answer: true }).trim());
  assert.equal(doku('render', toLines(three, three)).status, 2);
  const { status, stdout, stderr } = doku('render --paper Letter --per-page 2', toLines(three, typo, three));
  assert.equal(stdout.trim(), engine.toBooklet([three, three], { paper: 'letter', perPage: 2 }).trim());
  assert.equal(status, 1);
  assert.match(stderr, /line 2: .*no solution/);
});

test('control characters in a title or a bad line never reach the terminal', () => {
  const title = 'A\x1b[2J\x9b\x07\u202eB';
  const input = toLines({ ...calcudoku3.puzzle, title });
  for (const args of [...COMMANDS.slice(1), 'convert --to grid', 'render --booklet']) {
    const { stdout, stderr } = doku(args, `${title}\n${input}`);
    assert.ok(stdout, args);
    assert.doesNotMatch((stdout + stderr).replaceAll('\n', ''), /[\p{Cc}\u202e]/u, args);
  }
  assert.equal(JSON.parse(doku('convert', input).stdout).title, title);
});

test('render warns of a puzzle with several solutions or none', () => {
  for (const call of ['render', 'render --booklet --no-answers']) {
    for (const unsound of [toLines(numdoku3.puzzle), typo]) {
      const { stdout, stderr } = doku(call, unsound);
      assert.match(stdout, /<svg/);
      assert.match(stderr, /line 1: .*Run doku check/);
    }
    assert.equal(doku(call, three).stderr, '');
  }
});

test('embed refuses a folder that a browser would misread, and names the file to upload', () => {
  const refused = doku('embed --base www.example.com/doku', three);
  assert.deepEqual([refused.status, refused.stdout], [2, '']);
  assert.match(refused.stderr, /whole address/);
  for (const folder of ['https://example.com/doku/', '/doku/']) {
    const { stdout, stderr } = doku(`embed --base ${folder}doku.min.js?v=2`, three);
    assert.ok(stdout.startsWith(`<script src="${folder}doku.min.js"`));
    assert.equal(stderr, `doku: Upload doku.min.js from dist/ to ${folder}\n`);
  }
});
