import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { parsePuzzle, PuzzleError } from '../../packages/engine/src/index.js';
import { FAMILIES, yaokus } from './random-puzzles.js';

const text =
  '{"size":3,"cages":[{"cells":[[0,0],[1,0]],"op":"+","target":3},{"cells":[[0,1],[0,2]],"op":"*","target":6},' +
  '{"cells":[[1,1],[2,1]],"op":"/","target":3},{"cells":[[1,2],[2,2]],"op":"-","target":1},{"cells":[[2,0]],"target":3}]}';
const calcudoku = JSON.parse(text);
const numdoku = {
  size: 3,
  circles: [{ row: 1, col: 1, value: 19 }],
  givens: [
    [0, 0, 0],
    [0, 0, 1],
    [0, 0, 0],
  ],
};
const yaoku = parsePuzzle(fc.sample(yaokus(20), { seed: 1, numRuns: 1 })[0]);

const edited = (puzzle, edit) => {
  const copy = structuredClone(puzzle);
  edit(copy);
  return copy;
};

const SAME = {
  'curled quotes': text.replace(/"([^"]*)"/g, '“$1”'),
  'German quotes': text.replace(/"([^"]*)"/g, '„$1“'),
  'French quotes': text.replace(/"([^"]*)"/g, '«\u00a0$1\u00a0»'),
  'curled quotes around it all': `‘${text}’`,
  'line breaks from an editor': text.replaceAll('},', '},<br />\n'),
  'no-break spaces': text.replace(/[:,]/g, '$&\u00a0'),
  'a byte-order mark and CRLF': `\ufeff${JSON.stringify(calcudoku, null, '\t').replaceAll('\n', '\r\n')}`,
  'quoted numbers': text.replace(/\d+/g, '"$&"'),
  'capitalised keys': text.replace(/"[a-z]/g, (start) => start.toUpperCase()),
  'printed operators': text.replace('*', '×').replace('/', '÷').replace('-', '−'),
  'x for times, and a dash for minus': text.replace('*', 'x').replace('-', '–'),
  'operation for op': text.replaceAll('"op"', '"operation"'),
  'another order': edited(calcudoku, ({ cages }) => cages.reverse().forEach(({ cells }) => cells.reverse())),
  'an operator on a one-cell cage': edited(calcudoku, ({ cages }) => (cages[4].op = '=')),
  'blank givens': {
    ...calcudoku,
    givens: [
      [null, '', 0],
      [0, ' ', '0'],
      [0, 0, 0],
    ],
  },
  'one key to an attribute': { size: '3', cages: JSON.stringify(calcudoku.cages) },
};
for (const [name, input] of Object.entries(SAME)) {
  test(`reads the same puzzle with ${name}`, () => assert.equal(JSON.stringify(parsePuzzle(input)), text));
}

test('keeps the credits as they were written', () => {
  const title = '“Tea”, <b>for</b> two';
  assert.deepEqual(parsePuzzle(JSON.stringify({ ...calcudoku, title, author: 7 })), {
    ...calcudoku,
    title,
    author: '7',
  });
});

const FAULTS = [
  ['{', '', /cut short/],
  [text.replace('3}]', '3},]'), '', /comma too many at ".*3},]"/],
  ['{size: 3}', '', /not valid JSON/],
  [' '.repeat(65537), '', /64 KiB/],
  [JSON.stringify({ ...calcudoku, title: 'é'.repeat(40000) }), '', /64 KiB/],
  ['[]', '', /Expected an object/],
  [{ size: 3 }, '', /none of the keys/],
  [{ ...calcudoku, colour: 1 }, 'colour', /Unknown key/],
  [{ ...calcudoku, Size: 4 }, 'Size', /twice/],
  [{ ...calcudoku, size: 10 }, 'size', /from 3 to 9, found 10/],
  [{ ...calcudoku, title: {} }, 'title', /Expected text/],
  [edited(calcudoku, ({ cages }) => (cages[3].target = 'one')), 'cages[3].target', /whole number/],
  [edited(calcudoku, ({ cages }) => (cages[4].target = 4)), 'cages[4].target', /from 1 to 3/],
  [edited(calcudoku, ({ cages }) => delete cages[0].op), 'cages[0].op', /one of \+/],
  [edited(calcudoku, ({ cages }) => (cages[0].operation = '*')), 'cages[0].operation', /one of \+/],
  [edited(calcudoku, ({ cages }) => cages[0].cells.push([2, 0])), 'cages[4].cells', /overlap: \[2, 0\]/],
  [edited(calcudoku, ({ cages }) => cages.pop()), 'cages', /gap at \[2, 0\]/],
  [
    edited(
      calcudoku,
      ({ cages }) =>
        (cages[0].cells = [
          [0, 2],
          [1, 0],
        ]),
    ),
    'cages[0].cells',
    /edge to edge/,
  ],
  [edited(calcudoku, ({ cages }) => (cages[0].cells[0][0] = null)), 'cages[0].cells[0][0]', /whole number/],
  [text.replace(/\[(\d),(\d)]/g, (_, row, col) => `[${+row + 1},${+col + 1}]`), 'cages[1].cells[1]', /count from 0/],
  [text.replace('[1,0]],"op":"+"', '[1,0],[2,0]],"op":"-"'), 'cages[0].op', /exactly two cells/],
  [text.replace('[1,0]],"op":"+"', '[1,0],[2,0]],"op":"/"'), 'cages[0].op', /exactly two cells/],
  [
    {
      ...calcudoku,
      givens: [
        [0, 0, 0],
        [0, 0, 0],
        [1, 0, 0],
      ],
    },
    'givens[2][0]',
    /one-cell cage/,
  ],
  [{ ...numdoku, size: 4 }, 'givens', /list of 4, found 3/],
  [edited(numdoku, ({ givens }) => (givens[1][1] = 10)), 'givens[1][1]', /from 0 to 9/],
  [edited(numdoku, ({ circles }) => (circles[0].row = 0)), 'circles[0].row', /corner inside the grid/],
  [edited(numdoku, ({ circles }) => circles.push(circles[0])), 'circles[1]', /twice/],
  [edited(yaoku, ({ cards }) => cards.pop()), 'cards', /cards for \d+ blank squares/],
  [edited(yaoku, ({ clues }) => clues.shift()), 'clues', /down sum at row 0, col 1 is missing/],
  [edited(yaoku, ({ clues }) => (clues[0].across = 5)), 'clues[0].across', /No sum runs across/],
  [
    edited(
      yaoku,
      ({ badges }) =>
        (badges[0].cells = [
          [3, 2],
          [3, 3],
        ]),
    ),
    'badges[0].cells',
    /two white squares/,
  ],
  [edited(yaoku, ({ givens }) => (givens[3][3] = 1)), 'givens[3][3]', /gray square/],
];
for (const [input, path, message] of FAULTS) {
  test(`names the place and the cause: ${path} ${message.source}`, () => {
    assert.throws(() => parsePuzzle(input), { name: 'PuzzleError', path, message });
  });
}

test('a parsed puzzle parses to itself', () => {
  const puzzles = fc.oneof(...Object.values(FAMILIES).map(([family]) => family)).map(parsePuzzle);
  fc.assert(
    fc.property(puzzles, (puzzle) => assert.deepEqual(parsePuzzle(JSON.stringify(puzzle)), puzzle)),
    { seed: 4 },
  );
});

test('any value under any key gives a puzzle or a PuzzleError', () => {
  const property = fc.property(
    fc.constantFrom(calcudoku, numdoku, yaoku),
    fc.nat(),
    fc.anything(),
    (puzzle, pick, value) => {
      const keys = Object.keys(puzzle);
      try {
        parsePuzzle({ ...puzzle, [keys[pick % keys.length]]: value });
      } catch (error) {
        assert.ok(error instanceof PuzzleError, error);
      }
    },
  );
  fc.assert(property, { seed: 5, numRuns: 500 });
});

test('a blank row is refused, and named as it was written', () => {
  for (const [row, found] of [
    [null, 'nothing'],
    ['', '""'],
    [' ', '" "'],
  ]) {
    assert.throws(() => parsePuzzle({ size: 3, cages: [{ cells: [[row, 0]], target: 1 }] }), {
      message: `cages[0].cells[0][0]: Expected a whole number from 0 to 99, found ${found}.`,
    });
  }
});
