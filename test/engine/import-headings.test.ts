// What surrounds a puzzle in a file: headings, credits, a spreadsheet's padding and the encoding.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importWithHeadings } from '../../packages/engine/src/formats/index.js';
import { exportPuzzle, FORMATS, generate, importPuzzles, parsePuzzle } from '../../packages/engine/src/index.js';
import { calcudoku3 } from '../fixtures.js';

const three = parsePuzzle(calcudoku3.puzzle);
const [json, grid, cages, a1] = ['json', 'grid', 'cages', 'a1'].map((format) => exportPuzzle(three, format));

test('a spreadsheet’s padding and quotes are no part of a credit or a heading', () => {
  for (const comma of [',', ';', '\t']) {
    const saved = (...lines) => [...lines, grid.replaceAll(' ', '|')].join('\r\n').replaceAll('|', comma);
    for (const [line, title] of [
      ['# title: Monday||||', 'Monday'],
      ['|# title: Monday|||', 'Monday'],
      ['"# title: Monday"|""|""', 'Monday'],
      ['"# title: Monday, easy"||', 'Monday, easy'],
      ['"# title: The ""big"" one"||', 'The "big" one'],
      ['# title: "Monday"', '"Monday"'],
      ['# title:|Monday||', 'Monday'],
      ['"# title:"|"Monday, easy"|""', 'Monday, easy'],
    ]) {
      const puzzle = { ...three, title, author: 'Ann' };
      assert.deepEqual(importWithHeadings(saved(line, '# author: Ann||||', '""|""')), [{ puzzle, headings: [] }], line);
    }
    assert.deepEqual(importWithHeadings(saved('# title:|||', 'Monday||||', '"No. #2, ""easy"""||')), [
      { puzzle: three, headings: ['Monday', 'No. #2, "easy"'] },
    ]);
  }
});

test('a credit that ends like padding survives an export', () => {
  const puzzle = { ...three, title: 'Dear "Ann",', author: 'Bo;' };
  for (const format of ['grid', 'cages', 'a1']) assert.deepEqual(importPuzzles(exportPuzzle(puzzle, format)), [puzzle]);
});

test('a spreadsheet’s error is named, and is no comment', () => {
  for (const [text, message] of [
    [a1.replace('3 + A1 A2', '#REF!,+,A1,A2'), /^Line 2: #REF! is a spreadsheet’s error/],
    [cages.replace('3+', '#DIV/0!'), /^Line 1: #DIV\/0! is/],
    [cages.replace('5,8', '5,#N/A'), /^Line 3: #N\/A is/],
    [grid.replace('a c d', '"#NAME?",c,d'), /^Line 3: #NAME\? is/],
  ]) {
    assert.throws(() => importPuzzles(text), { message });
  }
  assert.deepEqual(importPuzzles(`#TODO!\n# was #REF!\n${cages}`), [three]);
});

test('up to five headings are passed over above any format, however they are spaced', () => {
  const nine = generate({ type: 'calcudoku', size: 9, difficulty: 'easy', seed: 'headings' });
  for (const puzzle of [three, nine]) {
    const [clues, ...rows] = exportPuzzle(puzzle, 'grid').split('\n');
    const grids = [[...rows, clues].join('\n'), [clues, '', ...rows].join('\n')];
    for (const text of [...FORMATS.map((format) => exportPuzzle(puzzle, format)), ...grids]) {
      for (const headings of [
        ['Monday', 'by Ann'],
        ['Monday', 'Ann Smith'],
        ['Monday', 'Easy'],
        ['Monday teaser', 'Ann', 'Bob'],
        ['Monday', 'by Ann', 'Easy', '12 June 2026', 'Up to me'],
      ]) {
        for (const [within, after] of [
          ['\n', '\n'],
          ['\n', '\n\n'],
          ['\n\n', '\n\n'],
        ]) {
          const file = headings.join(within) + after + text;
          assert.deepEqual(importWithHeadings(file), [{ puzzle, headings }], file);
        }
      }
    }
  }
});

test('each typed puzzle of a file keeps its own headings, and a sixth is a fault', () => {
  const headed = { puzzle: three, headings: ['Monday', 'by Ann'] };
  const texts = [cages, grid, a1, cages.replace(/^/, '3x3\n')].map((text) => `Monday\nby Ann\n${text}`);
  assert.deepEqual(importWithHeadings(texts.join('\n\n')), [headed, headed, headed, headed]);
  assert.throws(() => importPuzzles(`Monday\n${'by Ann\n'.repeat(5)}${cages}`), { message: /^Line 6: .*"by Ann"/ });
  assert.throws(() => importPuzzles('a b b\na c d\ne c d'), { message: /no clues/ });
});

test('bytes are read as UTF-8, or as the UTF-16 that their mark names', () => {
  const puzzle = { ...three, title: 'Zoë 🧩' };
  const text = JSON.stringify(puzzle);
  const marked = (encoding) => Buffer.from(`\ufeff${text}`, encoding);
  const { buffer } = new TextEncoder().encode(text);
  for (const bytes of [Buffer.from(text), buffer, marked('utf8'), marked('utf16le'), marked('utf16le').swap16()]) {
    assert.deepEqual([parsePuzzle(bytes), ...importPuzzles(bytes)], [puzzle, puzzle]);
  }
  assert.throws(() => importPuzzles(Buffer.from(json, 'utf16le')), { message: /Save the file as UTF-8/ });
  for (const other of [undefined, three]) {
    assert.throws(() => importPuzzles(other), { name: 'PuzzleError', message: /^Expected text/ });
  }
});
