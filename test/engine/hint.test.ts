import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { findHint } from '../../packages/core/src/hint.js';
import { reasonFrom } from '../../packages/core/src/reasoning.js';
import { Solver } from '../../packages/core/src/solver.js';
import { Trace } from '../../packages/core/src/trace.js';
import { drain } from '../../packages/core/src/work.js';
import { workedSolution } from '../../packages/core/src/worked-solution.js';
import { tutorFor } from '../../packages/engine/src/hint.js';
import { explain, generate, hint, solve } from '../../packages/engine/src/index.js';
import { bruteForce } from './brute-force.js';
import { FAMILIES } from './random-puzzles.js';

const GRADES = ['easy', 'medium', 'hard', 'expert'];
const emptyGrid = ({ size = 6 }) => Array.from({ length: size }, () => Array(size).fill(0));

/** Follows hints for as long as they give values. */
function follow(puzzle) {
  const grid = emptyGrid(puzzle);
  const steps = [];
  for (;;) {
    const next = hint(puzzle, grid);
    assert.doesNotMatch(next.text, /undefined|NaN|hint\.|[{}]/);
    if (next.kind !== 'step') return { steps, end: next };
    assert.equal(grid[next.cell[0]][next.cell[1]], 0);
    grid[next.cell[0]][next.cell[1]] = next.value;
    steps.push(next);
  }
}

for (const [type, size, grades] of [
  ['calcudoku', 4, 4],
  ['calcudoku', 7, 4],
  ['yaoku', 6, 3],
  ['numdoku', 3, 3],
  ['numdoku', 6, 3],
]) {
  test(`hints alone finish ${type} ${size}, needing exactly its grade, and mostly in three steps`, () => {
    for (const difficulty of GRADES.slice(0, grades)) {
      const lengths = [];
      for (let seed = 0; seed < 6; seed++) {
        const puzzle = generate({ type, size, difficulty, seed: `${seed}` });
        const [solution] = solve(puzzle).solutions;
        const { steps, end } = follow(puzzle);
        assert.equal(end.kind, 'solved');
        for (const { cell, value } of steps) assert.equal(value, solution[cell[0]][cell[1]]);
        assert.equal(GRADES[Math.max(...steps.map((step) => GRADES.indexOf(step.difficulty)))], difficulty);
        lengths.push(...steps.map((step) => step.steps.length));
      }
      if (GRADES.indexOf(difficulty) < 2)
        assert.ok(lengths.filter((length) => length <= 3).length >= 0.9 * lengths.length);
    }
  });
}

for (const [name, [puzzles, runs]] of Object.entries(FAMILIES)) {
  test(`hints tell the truth about anyone's puzzle: ${name}`, () => {
    const property = fc.property(puzzles, (puzzle) => {
      const solutions = bruteForce(puzzle, 100);
      fc.pre(solutions.length < 100);
      const { steps, end } = follow(puzzle);
      for (const { cell, value } of steps) assert.ok(solutions.every((grid) => grid[cell[0]][cell[1]] === value));
      const told = drain(workedSolution(tutorFor(puzzle))).flatMap(({ steps }) => steps);
      for (const { cell, values, isLeft } of told.flatMap(({ pencilled }) => pencilled)) {
        assert.ok(solutions.every((grid) => values.includes(grid.flat()[cell]) === isLeft));
      }
      assert.ok(
        (solutions.length === 1 ? ['solved', 'guess'] : [solutions.length ? 'multiple' : 'none']).includes(end.rule),
      );
    });
    fc.assert(property, { seed: 7, numRuns: Math.ceil(runs / 2), endOnFailure: true });
  });
}

test('a YAOKU hint names only places and printed clues', () => {
  for (const difficulty of GRADES.slice(0, 3)) {
    for (let seed = 0; seed < 5; seed++) {
      const puzzle = generate({ type: 'yaoku', difficulty, seed: `${seed}` });
      const sums = puzzle.clues.flatMap(({ across, down }) => [`${across} across`, `${down} down`]);
      const products = puzzle.badges.flatMap(({ value }) => [`multiply to ${value}`, `${value} badge`]);
      const printed = new RegExp(`\\b(row \\d column \\d|${[...sums, ...products].join('|')})\\b`, 'g');
      for (const { text } of follow(puzzle).steps) assert.doesNotMatch(text.replace(printed, ''), /\d/);
    }
  }
});

const calcudoku = JSON.parse(
  '{"size":3,"cages":[{"cells":[[0,0],[1,0]],"op":"+","target":3},{"cells":[[0,1],[0,2]],"op":"*","target":6},' +
    '{"cells":[[1,1],[2,1]],"op":"/","target":3},{"cells":[[1,2],[2,2]],"op":"-","target":1},{"cells":[[2,0]],"target":3}]}',
);

test('a hint says what makes the cage and what stands in the way', () => {
  const { cell, value, text, steps } = hint(calcudoku);
  assert.deepEqual([cell, value], [[2, 1], 1]);
  assert.equal(text, 'The 3÷ cage can only be 3÷1. Row 3 already has 3. So row 3 column 2 must be 1.');
  assert.deepEqual(steps[0].lit, [
    [1, 1],
    [2, 1],
    [2, 0],
  ]);
});

test('a hint says when a repeated digit decides the cell', () => {
  const sentences = ['a', 'b', 'c', 'd', 'e', 'f']
    .flatMap((seed) => explain(generate({ type: 'calcudoku', size: 6, difficulty: 'medium', seed })))
    .flatMap(({ steps }) => steps.map(({ text }) => text))
    .filter((text) => text.includes('A repeated digit must sit in different rows and columns.'));
  assert.ok(sentences.length > 0);
  for (const text of sentences) assert.match(text, /(\d)[+×]\1/);
});

test('a mistake comes first', () => {
  const mistake = (grid) => {
    const { kind, rule, steps } = hint(calcudoku, grid);
    return [kind, rule, ...steps[0].marked.map(String)];
  };
  assert.deepEqual(
    mistake([
      [0, 0, 0],
      [0, 0, 0],
      [0, 3, 0],
    ]),
    ['mistake', 'repeat', '2,1', '2,0'],
  );
  assert.deepEqual(
    mistake([
      [0, 1, 2],
      [0, 0, 0],
      [0, 0, 0],
    ]),
    ['mistake', 'broken', '0,1', '0,2'],
  );
  assert.deepEqual(
    mistake([
      [2, 0, 0],
      [0, 0, 0],
      [0, 0, 0],
    ]),
    ['mistake', 'wrong', '0,0'],
  );
});

test('entries from two different solutions are a mistake together', () => {
  const puzzle = { size: 2, circles: [] };
  assert.equal(hint(puzzle).rule, 'multiple');
  const lines = {
    size: 3,
    cages: [0, 1, 2].map((row) => ({ op: '+', target: 6, cells: [0, 1, 2].map((col) => [row, col]) })),
  };
  assert.equal(
    hint(lines, [
      [1, 0, 0],
      [0, 1, 0],
      [0, 0, 0],
    ]).kind,
    'step',
  );
  assert.equal(
    hint(lines, [
      [1, 0, 0],
      [0, 1, 0],
      [0, 0, 2],
    ]).rule,
    'conflict',
  );
});

test('a hint skips an elimination that the notes already show, unless they are wrong', () => {
  const puzzle = generate({ type: 'calcudoku', size: 6, difficulty: 'hard', seed: 'notes' });
  const tutor = tutorFor(puzzle);
  const values = [...tutor.model.givens];
  const solution = solve(puzzle).solutions[0].flat();
  let next;
  while ((next = drain(findHint(tutor, values))).steps.length < 2) values[next.cell] = next.value;
  const stepsWith = (notesFor) => {
    const notes = values.map(() => []);
    for (const removal of next.steps[0].removals) notes[removal.cell] = notesFor(removal);
    return drain(findHint(tutor, values, notes)).steps.map(({ removals }) => removals);
  };
  const all = next.steps.map(({ removals }) => removals);
  const kept = ({ values: gone }) => [1, 2, 3, 4, 5, 6].filter((digit) => !gone.includes(digit));
  assert.deepEqual(stepsWith(kept), all.slice(1));
  assert.deepEqual(
    stepsWith((removal) => kept(removal).filter((digit) => digit !== solution[removal.cell])),
    all,
  );
});

test('the worked solution has a hint for each open cell', () => {
  assert.deepEqual(
    explain(calcudoku).map(({ kind }) => kind),
    Array(8).fill('step'),
  );
  assert.deepEqual(
    explain({ size: 2, circles: [] }).map(({ kind }) => kind),
    ['stuck'],
  );
});

test('a grid of the wrong shape is refused', () => {
  assert.throws(() => hint(calcudoku, [[0, 0, 0]]), { name: 'PuzzleError', path: 'grid' });
});

test('a first step pencils in just what its last sentence says', () => {
  for (let seed = 0; seed < 40; seed++) {
    const tutor = tutorFor(generate({ type: seed % 2 ? 'calcudoku' : 'numdoku', size: 3, seed: `${seed}` }));
    const [{ text, pencilled }] = drain(findHint(tutor, tutor.model.givens)).steps;
    const conclusion = text
      .slice(text.lastIndexOf('So '))
      .replace(/row \d column \d/g, '')
      .replace(/(\d) to (\d)/g, (_, from, to) => '0123456789'.slice(+from, +to + 1));
    assert.deepEqual(new Set(pencilled.flatMap(({ values }) => values)), new Set(conclusion.match(/\d/g).map(Number)));
    assert.ok(pencilled.every(({ isLeft }) => isLeft === conclusion.includes('must')));
  }
});

test('a broken clue or a repeat puts the wrong entry first', () => {
  const puzzle = generate({ type: 'calcudoku', size: 4, difficulty: 'medium', seed: 'first' });
  const [solution] = solve(puzzle).solutions;
  const { cells } = puzzle.cages[0];
  const [row, col] = cells.at(-1);
  for (const value of [1, 2, 3, 4].filter((each) => each !== solution[row][col])) {
    const grid = emptyGrid(puzzle);
    for (const [r, c] of cells) grid[r][c] = solution[r][c];
    grid[row][col] = value;
    assert.deepEqual(hint(puzzle, grid).steps[0].marked[0], [row, col]);
  }
});

test('a hint that compares two circles lights both', () => {
  const overlaps = ['0', '1', '2', '3', '4', '5']
    .map((seed) => tutorFor(generate({ type: 'numdoku', size: 3, difficulty: 'hard', seed })))
    .flatMap((tutor) =>
      drain(workedSolution(tutor)).flatMap(({ steps }) => steps.map((step) => ({ ...step, model: tutor.model }))),
    )
    .filter(({ rule }) => rule === 'overlap');
  assert.ok(overlaps.length > 0);
  for (const { clues, text, model } of overlaps) {
    assert.equal(new Set(clues).size, 2);
    for (const index of clues) assert.match(text, new RegExp(`\\b${model.clues[index].target}\\b`));
  }
});

test('a hint has no step that its cell could do without', () => {
  /** Whether these steps, each removing no more than it did in the hint, leave the cell one value. */
  const settles = (model, values, cell, steps) => {
    const solver = new Solver(model, values);
    for (const { rung, index, removals } of steps) {
      const trial = new Solver(model, solver);
      trial.trace = new Trace();
      trial.apply(rung, index);
      for (const removal of removals) {
        const left = trial.candidates(removal.cell);
        for (const value of removal.values) if (!left.includes(value)) solver.strike(removal.cell, value);
      }
    }
    return solver.counts[cell] === 1;
  };
  let longHints = 0;
  for (const seed of ['0', '1', '2', '3']) {
    const { model } = tutorFor(generate({ type: 'calcudoku', size: 5, difficulty: 'hard', seed }));
    const values = [...model.givens];
    while (values.includes(0)) {
      const { cell, value, steps } = drain(reasonFrom(model, values));
      if (steps.length > 1) {
        longHints++;
        assert.ok(settles(model, values, cell, steps));
        for (const [index, { rule }] of steps.entries()) {
          assert.ok(!settles(model, values, cell, steps.toSpliced(index, 1)), `seed ${seed}: ${rule} does not matter`);
        }
      }
      values[cell] = value;
    }
  }
  assert.ok(longHints > 0);
});
