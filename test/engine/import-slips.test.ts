// Input that could be read as something else: it gives the right puzzle, or says what it left out or refused.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importWithHeadings } from '../../packages/engine/src/formats/index.js';
import * as engine from '../../packages/engine/src/index.js';
import { calcudoku3 } from '../fixtures.js';

const { exportPuzzle, generate, importPuzzles, parsePuzzle } = engine;

const three = parsePuzzle(calcudoku3.puzzle);
const [json, code, grid, cages, a1, keen] = ['json', 'code', 'grid', 'cages', 'a1', 'keen'].map((format) =>
  exportPuzzle(three, format),
);
const twoTargets = json.replace('"target":6', '"target":5,"target":6');

test('a key that is written twice is refused by its path', () => {
  for (const [text, path] of [
    [json.replace('"size":3', '"size":4,"size":3'), 'size'],
    [json.replace('"size":3', '"size":4,"\\u0073ize" : 3'), 'size'],
    [json.replace(/}$/, ',"size":3}'), 'size'],
    [json.replace('{', '{"title":"“{\\"","title":"}",'), 'title'],
    [twoTargets, 'cages[1].target'],
    [JSON.stringify(three, null, 1).replace('"target": 6', '"target": 5,\n"target": 6'), 'cages[1].target'],
    [twoTargets.replace(/"(.*?)"/g, '“$1”'), 'cages[1].target'],
    [twoTargets.replace(/"(.*?)"/g, '« $1 »'), 'cages[1].target'],
    [JSON.stringify({ size: 3, cages: twoTargets.slice(twoTargets.indexOf('['), -1) }), 'cages[1].target'],
  ]) {
    for (const read of [parsePuzzle, importPuzzles]) assert.throws(() => read(text), { path, message: /twice/ }, text);
  }
});

test('a key may recur in another object, or inside a title', () => {
  for (const title of ['"size":3,"size":3', '“size”:3,“size”:3', '} {', 'size', '\\']) {
    const text = JSON.stringify({ title, ...three, author: title });
    assert.deepEqual(importPuzzles(text), [{ ...three, title, author: title }]);
  }
  assert.deepEqual(parsePuzzle(json.replace(/"(.*?)"/g, '“$1”')), three);
});

test('so is anything else that an import says twice', () => {
  for (const [text, message] of [
    [`{"puzzle":${json},"puzzle":${json}}`, /puzzle: .*twice/],
    [json.replace('"size":3', '"width":4,"width":3'), /width: .*twice/],
    [json.replace('[0,0]', '{"row":0,"col":0,"column":1}'), /Two keys give the col/],
    [`[doku puzzle="${code}" puzzle="${code}"]`, /puzzle: .*twice/],
    [`# title: A\n# title: B\n${grid}`, /^Line 2: .*two title lines/],
  ]) {
    assert.throws(() => importPuzzles(text), { message }, text);
  }
});

test('credits stay with their own puzzle', () => {
  const titled = ['A', 'B'].map((title) => ({ ...three, title }));
  assert.deepEqual(importPuzzles(titled.map((puzzle) => exportPuzzle(puzzle, 'a1')).join('\n')), titled);
  assert.deepEqual(importPuzzles(JSON.stringify(titled.map(({ title }) => ({ title, puzzle: code })))), titled);
});

test('a tag takes no attribute from the HTML after it', () => {
  const tag = `<calcudoku-grid size="3" cages='${JSON.stringify(three.cages)}'></calcudoku-grid>`;
  assert.deepEqual(importPuzzles(`${tag}<a title="Home">`), [three]);
});

test('a heading within a typed puzzle is reported', () => {
  const [, ...lettered] = a1.split('\n');
  const [clues, ...rows] = grid.split('\n');
  for (const [heading, ...lines] of [
    ['Monday', '3', 'Monday', ...lettered],
    ['Puzzle no. 12: easy', '3', 'Puzzle no. 12: easy', ...lettered],
    ['Up to me', '3x3', 'Up to me', cages],
    ['Monday', 'Monday', cages],
    ['Monday', 'Monday', a1],
    ['Monday', 'Monday', grid],
    ['Monday', clues, 'Monday', ...rows],
    ['Monday teaser', '3', 'Monday teaser', grid],
  ]) {
    assert.deepEqual(importWithHeadings(lines.join('\n')), [{ puzzle: three, headings: [heading] }], `${lines}`);
  }
  assert.throws(() => importPuzzles(a1.replace('A1 A2', 'A1 & A2')), { message: /^Line 2: Expected a cage/ });
});

test('a mistyped first cage is pointed at, though it looks like a heading', () => {
  for (const [text, message] of [
    [cages.replace('3+', 'l3+'), /^Line 1: Cell 1 is in no cage. If "l3\+ 1,4" is a cage/],
    [a1.replace('3 +', 'three +'), /^Line 2: Cell A1 is in no cage. If "three \+ A1 A2" is a cage/],
  ]) {
    assert.throws(() => importPuzzles(text), { message });
  }
});

test('a spreadsheet’s empty first column makes no difference', () => {
  for (const text of [grid, a1]) assert.deepEqual(importPuzzles(text.replace(/^| /gm, ',')), [three]);
});

test('a code, an ID or a link is read with the punctuation of its sentence', () => {
  const link = engine.toPlayerUrl(three, 'https://example.com/player.html');
  for (const word of [code, code.replace(/.{25}/g, '$&\n'), keen, link]) {
    for (const frame of [
      '_.',
      '_!',
      '_?',
      '_:',
      '_…',
      '_ ;',
      '_。',
      '(_).',
      '[_]',
      '`_`.',
      '**_**',
      '- _,',
      '“_.”',
      '"_".',
    ]) {
      assert.deepEqual(importPuzzles(frame.replace('_', word)), [three], frame.replace('_', word));
    }
  }
  assert.throws(() => importPuzzles(`${code.slice(0, -1)}…`), { message: /cut short/ });
});

test('generate refuses an option that would do nothing', () => {
  for (const type of ['yaoku', 'numdoku']) {
    assert.throws(() => generate({ type, operators: '+' }), { path: 'operators', message: /has no operators/ });
  }
  assert.throws(() => generate({ type: 'calcudoku', dificulty: 'hard' }), { path: 'dificulty' });
});
