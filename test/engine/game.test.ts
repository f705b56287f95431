import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { calcudoku } from '../../packages/calcudoku/src/kind.js';
import { countAssist, fillNotes, newGame, place, redo, reset, toggleNote, undo } from '../../packages/core/src/game.js';
import { range } from '../../packages/core/src/lists.js';
import { translator } from '../../packages/core/src/messages.js';
import { readPuzzle } from '../../packages/core/src/read.js';
import { fingerprint, readSave, writeSave } from '../../packages/core/src/save.js';
import { typeDigit } from '../../packages/core/src/typing.js';
import { numdoku } from '../../packages/numdoku/src/kind.js';
import { yaoku } from '../../packages/yaoku/src/kind.js';

const YAOKU = JSON.parse(`{
  "clues": [{"row":0,"col":1,"down":30}, {"row":0,"col":2,"down":27}, {"row":0,"col":3,"down":6},
    {"row":0,"col":4,"down":23}, {"row":0,"col":5,"down":22}, {"row":1,"col":0,"across":26},
    {"row":2,"col":0,"across":27}, {"row":3,"col":0,"across":10}, {"row":3,"col":3,"across":9,"down":10},
    {"row":4,"col":0,"across":27}, {"row":5,"col":0,"across":19}],
  "badges": [{"cells":[[1,2],[2,2]],"value":27}],
  "givens": [[0,0,0,0,0,0], [0,6,0,1,0,0], [0,0,0,0,0,0], [0,9,0,0,0,0], [0,0,6,0,0,0], [0,3,0,0,0,0]],
  "cards": [1,1,1,1,2,2,3,3,4,5,5,7,7,8,8,8,9,9,9]}`);
const CALCUDOKU = `{"size":3, "cages":[{"cells":[[0,0],[1,0]],"op":"+","target":3},
  {"cells":[[0,1],[0,2]],"op":"*","target":6}, {"cells":[[1,1],[2,1]],"op":"/","target":3},
  {"cells":[[1,2],[2,2]],"op":"-","target":1}, {"cells":[[2,0]],"target":3}]}`;

const load = (kind, puzzle) => kind.describe(readPuzzle(kind, puzzle));
const models = {
  calcudoku: load(calcudoku, CALCUDOKU),
  yaoku: load(yaoku, YAOKU),
  numdoku: load(numdoku, { size: 4, circles: [{ row: 1, col: 1, value: 30 }] }),
};

const MOVES = { place, toggleNote, fillNotes, reset, undo: (_, game) => undo(game), redo: (_, game) => redo(game) };
const moveName = fc.constantFrom('place', 'place', 'place', 'place', 'toggleNote', ...Object.keys(MOVES));
/** Includes moves on givens and gray squares, and a value out of range. */
const runsOn = ({ givens, layout }) =>
  fc.array(fc.tuple(moveName, fc.nat(givens.length - 1), fc.nat(layout.maxValue + 1)), { maxLength: 80, size: 'max' });
const positionsOf = (model, run) =>
  run.reduce(
    (games, [name, cell, value]) => [...games, MOVES[name](model, games.at(-1), cell, value)],
    [newGame(model)],
  );
const forAnyRun = (model, check) =>
  fc.assert(
    fc.property(runsOn(model), (run) => check(positionsOf(model, run))),
    { seed: 2027, numRuns: 100 },
  );
const boardOf = ({ values, notes }) => ({ values, notes });
const progressOf = (game) => ({ game, elapsedMs: 61_000, showClock: false, showErrors: true });

for (const [name, model] of Object.entries(models)) {
  test(`${name}: any run of moves, undone, gives back the start, and redone, the end`, () => {
    forAnyRun(model, (games) => {
      const end = games.at(-1);
      const start = end.past.reduce(undo, end);
      assert.deepEqual(boardOf(start), boardOf(newGame(model)));
      assert.deepEqual(end.past.reduce(redo, start), end);
    });
  });

  test(`${name}: a save gives back the same progress`, () => {
    forAnyRun(model, (games) => {
      const progress = progressOf(countAssist(games.at(-1), 'check'));
      assert.deepEqual(readSave(model, 'p', writeSave('p', progress)), progress);
    });
  });
}

test('YAOKU: tray and board always hold the same cards, and a card in the tray can always be played', () => {
  const model = models.yaoku;
  forAnyRun(model, (games) => {
    for (const game of games) {
      const tray = [...YAOKU.cards];
      game.values.forEach((value, cell) => {
        if (model.givens[cell] || !model.layout.cells.includes(cell)) return assert.equal(value, model.givens[cell]);
        if (value) assert.equal(tray.includes(value) && tray.splice(tray.indexOf(value), 1)[0], value);
      });
      const empty = model.layout.cells.find((cell) => !game.values[cell]);
      const playable = range(10).filter((digit) => digit && place(model, game, empty, digit) !== game);
      assert.deepEqual(playable, [...new Set(tray)]);
    }
  });
});

test('placing a value clears that note from its rivals, in the same undo step', () => {
  const model = models.calcudoku;
  const noted = fillNotes(model, newGame(model));
  const placed = place(model, noted, 0, 1);
  assert.deepEqual(
    placed.notes.map((notes) => notes.join('')),
    ['', '23', '23', '2', '123', '123', '', '12', '12'],
  );
  assert.deepEqual(boardOf(undo(placed)), boardOf(noted));
});

test('asking again on an unchanged board is no further assist, and Undo takes none back', () => {
  const model = models.calcudoku;
  const checked = countAssist(place(model, newGame(model), 0, 1), 'check');
  assert.equal(countAssist(checked, 'check').assists, 1);
  assert.equal(countAssist(undo(checked), 'check').assists, 2);
});

test('typed digits join into one value and one undo step', () => {
  const model = models.numdoku;
  const type = (digits, asNote = false) => {
    let [game, , prefix] = [newGame(model)];
    for (const digit of digits) [game, , prefix] = typeDigit(model, game, 0, +digit, asNote, prefix);
    return [game.values[0], game.notes[0], game.past.length];
  };
  assert.deepEqual(type('10'), [10, [], 1]);
  assert.deepEqual(type('23'), [3, [], 2]);
  assert.deepEqual(type('123'), [3, [], 2]);
  assert.deepEqual(type('517'), [0, [], 2]);
  assert.deepEqual(type('20'), [0, [], 2]);
  assert.deepEqual(type('12317', true), [0, [3, 12], 2]);
});

test('a damaged save is refused', () => {
  const model = models.yaoku;
  const text = writeSave('p', progressOf(place(model, newGame(model), 8, 4)));
  const damages = {
    'a later version': (save) => (save.version = 2),
    'another puzzle': (save) => (save.puzzle = 'q'),
    'negative time': (save) => (save.elapsedMs = -1),
    'no game': (save) => delete save.game,
    'a short grid': ({ game }) => game.values.pop(),
    'a changed given': ({ game }) => (game.values[7] = 2),
    'a digit on a gray square': ({ game }) => (game.values[0] = 2),
    'a value out of range': ({ game }) => (game.values[10] = 10),
    'a value as text': ({ game }) => (game.values[10] = '2'),
    'one card too many': ({ game }) => (game.values[10] = 4),
    'a repeated note': ({ game }) => (game.notes[10] = [2, 2]),
    'an Undo that changes a given': ({ game }) => game.past.push([[7, 1]]),
    'an Undo off the board': ({ game }) => game.past.push([[99, 1]]),
    'a Redo that plays a missing card': ({ game }) => game.future.push([[10, 4]]),
    'history that is no list': ({ game }) => (game.past = 'none'),
  };
  assert.ok(readSave(model, 'p', text));
  for (const [name, damage] of Object.entries(damages)) {
    const save = JSON.parse(text);
    damage(save);
    assert.equal(readSave(model, 'p', JSON.stringify(save)), undefined, name);
  }
  for (const junk of ['', 'null', '[]', text.slice(0, -1)]) assert.equal(readSave(model, 'p', junk), undefined);
});

test('a version 1 save still opens, under the same fingerprint', () => {
  const puzzle = readPuzzle(calcudoku, CALCUDOKU);
  const text = `{"version":1,"puzzle":"2no6lwyq25o2x","elapsedMs":9000,"showClock":true,"showErrors":true,
    "game":{"values":[1,0,0,0,0,0,3,0,0],"notes":[[],[2],[],[],[],[],[],[],[]],
    "past":[[[0,1]],[[1,0,2]]],"future":[[[3,2]]],"assists":1,"asked":["check"]}}`;
  const { game } = readSave(models.calcudoku, fingerprint({ title: 'Any title', ...puzzle }), text);
  assert.deepEqual(redo(game).values, [1, 0, 0, 2, 0, 0, 3, 0, 0]);
  assert.deepEqual(boardOf(undo(undo(game))), boardOf(newGame(models.calcudoku)));
  assert.notEqual(fingerprint(puzzle), fingerprint(readPuzzle(calcudoku, CALCUDOKU.replace('"*"', '"?"'))));
});

test('plurals follow the language', () => {
  const messages = { left: '{count} cases', 'left.one': '{count} case' };
  assert.equal(translator(messages, 'fr')('left', { count: 0 }), '0 case');
  assert.equal(translator(messages)('left', { count: 0 }), '0 cases');
});
