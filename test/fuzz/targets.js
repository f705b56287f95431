// Each parser, with good samples and what must hold of whatever it accepts. A check returns whether it was accepted.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import MarkdownIt from 'markdown-it';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { dist } from '../../tools/project.mjs';
import { calcudoku3, calcudoku4, games } from '../fixtures.js';

const built = (path) => import(pathToFileURL(join(dist, path)));
const engine = await built('engine/src/index.js');
const { default: forMarkdownIt, BlockError } = await built('markdown/src/markdown-it.js');
const { default: forRemark } = await built('markdown/src/remark.js');
const { modelOf } = await built('engine/src/parse.js');
const { readSave } = await built('core/src/save.js');
const { undo, redo, countAssist } = await built('core/src/game.js');
const { parsePuzzle, importPuzzles, exportPuzzle, toCode, PuzzleError } = engine;

const PLAYER = 'https://example.com/player.html';
const puzzles = games.map(({ puzzle }) => parsePuzzle(puzzle));
const codes = puzzles.map(toCode);
const json = [...puzzles, { ...calcudoku3.puzzle, title: 'Tea' }].map((puzzle) => JSON.stringify(puzzle));

/** The Markdown plug-ins wrap the fault, to add its line. */
const isRefusal = (error) => error instanceof PuzzleError || (!!error.cause && isRefusal(error.cause));

function orRefused(read) {
  try {
    return read();
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
}

function assertSound(puzzle) {
  assert.deepEqual(parsePuzzle(JSON.stringify(puzzle)), puzzle);
  modelOf(puzzle);
}

/** The clues that JSON states, read with no help from the engine, in no order. Blanks and quoting do not count. */
function cluesIn(data) {
  if (Object(data) !== data) return `${data ?? ''}`.trim().replace(/^0+/, '');
  if (Array.isArray(data)) return data.map(cluesIn);
  const entries = Object.entries(data).flatMap(([written, value]) => {
    const key = written.trim().toLowerCase();
    if (/^(op|operation|title|author)$/.test(key)) return [];
    const parts = [cluesIn(typeof value === 'string' && value.includes('[') ? JSON.parse(value) : value)].flat();
    const items = parts.map(String).filter((item) => key === 'givens' || item);
    const text = `${key === 'givens' ? items : items.sort()}`;
    return /[1-9]/.test(text) ? `${key}(${text})` : [];
  });
  return entries.sort().join();
}

function checkJson(text) {
  const puzzle = orRefused(() => parsePuzzle(text));
  if (!puzzle) return false;
  assertSound(puzzle);
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    // It was mended first, so there is no plain reading to compare with.
    return true;
  }
  assert.equal(cluesIn(puzzle), cluesIn(data), 'read as another puzzle');
  return true;
}

const assertOriginal = (puzzle) => assert.ok(codes.includes(toCode(puzzle)), 'read as another puzzle');

function checkCode(text) {
  const puzzle = orRefused(() => parsePuzzle(text));
  if (puzzle) assertOriginal(puzzle);
  return !!puzzle;
}

const checkImport = (assertRight) => (text) => {
  const found = orRefused(() => importPuzzles(text));
  for (const puzzle of found ?? []) assertRight(puzzle, text);
  return !!found;
};

/** A typed puzzle has no checksum, so a slip may spell another. Its targets must still be numbers in the text. */
function assertAsTyped(puzzle, text) {
  assertSound(puzzle);
  const numbers = text.match(/\d+/g).map(Number);
  for (const { target } of puzzle.cages) assert.ok(numbers.includes(target), `the target ${target} is made up`);
}

const markdownIt = new MarkdownIt().use(forMarkdownIt);
const showingErrors = new MarkdownIt().use(forMarkdownIt, { errors: 'show' });
const remark = unified().use(remarkParse).use(forRemark);

const checkBlock = (render) => (text) => {
  const found = [...(orRefused(() => render(text)) ?? '').matchAll(/<[\w-]+ puzzle=\\?"(\w+)/g)];
  for (const [, code] of found) (text.includes('{') ? assertSound : assertOriginal)(parsePuzzle(code));
  return found.length > 0;
};

function renderBothWays(text) {
  const shown = showingErrors.render(text);
  try {
    return markdownIt.render(text);
  } catch (error) {
    assert.equal(error instanceof BlockError, shown.includes('doku-error'));
    throw error;
  }
}

const blocks = [
  `::: js Numdoku\n${json[2]}\nnumdoku1\nautoPlay, allowFullscreen, saveStates\n:::`,
  engine.toBlock(puzzles[0], { id: 'a1', without: 'hint check', 'reveal-after': '2030-01-01', timezone: 'UTC' }),
];

const blockShapes = [`::: js Calcudoku\n${codes[0]}\nwithout=hint« »check\n:::`];

const stored = JSON.parse(readFileSync(new URL('../formats/version-1/saves.json', import.meta.url), 'utf8'));
const saves = stored.map(({ tag, storage }) => ({
  text: Object.values(storage)[0],
  model: modelOf(games.find((game) => game.tag === tag).puzzle),
}));
const prints = saves.map(({ text }) => JSON.parse(text).puzzle);

function assertPossible({ givens, layout }, { values, notes, assists }) {
  const isValue = (value) => Number.isInteger(value) && value > 0 && value <= layout.maxValue;
  assert.deepEqual([values.length, notes.length], [givens.length, givens.length]);
  assert.ok(Number.isInteger(assists) && assists >= 0);
  givens.forEach((given, cell) => {
    const isOpen = !given && layout.cells.includes(cell);
    assert.ok(isOpen ? values[cell] === 0 || isValue(values[cell]) : values[cell] === given, `value in ${cell}`);
    assert.ok(Array.isArray(notes[cell]) && notes[cell].every((note) => isOpen && isValue(note)), `notes in ${cell}`);
  });
}

/** A save is refused, or else no Undo or Redo leads from it to an impossible board. */
const checkSave = (text) =>
  saves.some(({ model }, index) => {
    const start = readSave(model, prints[index], text)?.game;
    if (!start) return false;
    assertPossible(model, countAssist(start, 'hint'));
    for (const step of [undo, redo]) {
      for (let game = start, next; (next = step(game)) !== game; game = next) assertPossible(model, next);
    }
    return true;
  });

const dialect = JSON.stringify({
  id: 1,
  puzzle: {
    width: 3,
    height: 3,
    rules: calcudoku3.puzzle.cages.map(({ cells, op, target }) => ({
      cells: cells.map(([row, col]) => ({ row, col })),
      operator: op,
      value: target,
    })),
  },
});

export const TARGETS = {
  JSON: { samples: json, check: checkJson, isData: true },
  codes: { samples: codes, check: checkCode },
  'imported JSON': {
    samples: [dialect, JSON.stringify(puzzles, null, 1)],
    check: checkImport(assertSound),
    shapes: [
      '«{"puzzle":»1«}         »',
      '{"height":«[»«]»}',
      '{"height":{"toString":0}}',
      '{"height":3,"size":{"toString":0}}',
    ],
    isData: true,
  },
  'typed formats': {
    samples: ['grid', 'cages', 'a1', 'keen'].map((format) => exportPuzzle(calcudoku4.puzzle, format)),
    check: checkImport(assertAsTyped),
    shapes: ['3:_a_3a_aa,a3« »m6', '3+ «1,»1\n\n3+ «2,»2', 'a b c\n«a=1 »\n\n«b=1 »', '3+ «1,»1«\n\n3+ 2»'],
  },
  'pasted embeds': {
    samples: [engine.toTag(codes[0]), engine.toShortcode(codes[1]), engine.toIframe(codes[2], PLAYER), codes[0]],
    check: checkImport(assertOriginal),
    shapes: ['1numdoku1«,»1', '«(»1numdoku1«. »1', '1numdoku1«1»«\n1»', `[doku cages='«]\n»`],
  },
  'markdown-it blocks': {
    samples: blocks,
    check: checkBlock(renderBothWays),
    shapes: blockShapes,
  },
  'remark blocks': {
    samples: blocks,
    check: checkBlock((text) => JSON.stringify(remark.runSync(remark.parse(text)))),
    shapes: blockShapes,
  },
  saves: { samples: saves.map(({ text }) => text), check: checkSave, isData: true },
};
