import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { fish } from '../../packages/core/src/rules/fish.js';
import { Solver } from '../../packages/core/src/solver.js';
import { Trace } from '../../packages/core/src/trace.js';
import { generate, grade, solve } from '../../packages/engine/src/index.js';
import { kindOf } from '../../packages/engine/src/kinds.js';
import { modelOf } from '../../packages/engine/src/parse.js';
import { rowCages } from '../fixtures.js';
import { bruteForce } from './brute-force.js';
import { FAMILIES } from './random-puzzles.js';

const rulesSeen = new Set();
/** For each kind of puzzle, the lowest grade at which each rule was seen. */
const lowestGrades = {};

/** Runs each grade to its end, and checks every removal against every solution. */
function assertSound(puzzle, solutions) {
  const model = modelOf(puzzle);
  const lowest = (lowestGrades[kindOf(puzzle).name] ??= {});
  for (const [level, rungs] of model.ladder.grades.entries()) {
    const values = [...model.givens];
    // A trace stops short of placing values, so it is run again after each round of them.
    for (let isMoving = true; isMoving;) {
      const solver = new Solver(model, values);
      const { deductions } = (solver.trace = new Trace());
      solver.propagate(rungs);
      assert.ok(!solver.failed);
      for (const { rule, removals } of deductions) {
        rulesSeen.add(rule);
        lowest[rule] = Math.min(level, lowest[rule] ?? level);
        for (const { cell, values: gone } of removals) {
          assert.ok(!solutions.some((solution) => gone.includes(solution[cell])), `${rule} removed a solution's value`);
        }
      }
      const forced = solver.forced.filter((cell) => !values[cell]);
      for (const cell of forced) values[cell] = solver.candidates(cell)[0];
      isMoving = forced.length > 0;
    }
  }
}

for (const [name, [puzzles, numRuns]] of Object.entries(FAMILIES)) {
  test(`no deduction removes a value that some solution has: ${name}`, () => {
    const property = fc.property(puzzles, (puzzle) => {
      const solutions = bruteForce(puzzle, 300).map((grid) => grid.flat());
      fc.pre(solutions.length < 300);
      if (solutions.length) assertSound(puzzle, solutions);
      if (solutions.length !== 1) assert.equal(grade(puzzle).difficulty, null);
    });
    fc.assert(property, { seed: 6, numRuns, endOnFailure: true });
  });
}

test('no deduction errs on puzzles that need the top of the ladder', () => {
  const orders = [
    { type: 'calcudoku', size: 5, difficulty: 'expert' },
    { type: 'calcudoku', size: 5, difficulty: 'medium', operators: '+' },
    { type: 'numdoku', size: 3, difficulty: 'hard' },
    { type: 'yaoku', difficulty: 'hard' },
  ];
  for (const order of orders) {
    for (let seed = 0; seed < 12; seed++) {
      const puzzle = generate({ ...order, seed: `${seed}` });
      assertSound(
        puzzle,
        solve(puzzle).solutions.map((grid) => grid.flat()),
      );
    }
  }
});

test('those checks met every rule of the ladder', () => {
  const rules =
    'badge cards-needed cards-spent chain claim combinations fish hidden-set last-cell last-place line-total one-set overlap set total';
  assert.deepEqual([...rulesSeen].sort(), rules.split(' '));
});

const cage = (op, target, ...cells) => ({ op, target, cells: cells.map((cell) => [Math.floor(cell / 10), cell % 10]) });

test('which cell of a cage takes which digit is medium', () => {
  // 4× over an L must be 2, 1, 2 or 1, 4, 1; with three digits only the first is left, and its corner is the 1.
  const model = modelOf({ size: 3, cages: [cage('*', 4, 0, 1, 10), cage('+', 13, 2, 11, 12, 20, 21, 22)] });
  const [easy, medium] = model.ladder.grades.map((rungs) => {
    const solver = new Solver(model);
    solver.sweep(rungs[0]);
    return solver.candidates(0);
  });
  assert.deepEqual([easy, medium], [[1, 2], [1]]);
});

/** The rules that each grade adds, as docs/hints.md lists them. */
const ADDED = {
  calcudoku: ['last-cell last-place one-set', 'combinations line-total', 'claim hidden-set set', 'chain fish'],
  yaoku: ['badge last-cell', 'combinations', 'cards-needed cards-spent'],
  numdoku: ['last-cell', 'combinations last-place', 'hidden-set overlap set total'],
};

test('each rule first acts at its own grade', () => {
  for (const [type, grades] of Object.entries(ADDED)) {
    for (const [rule, level] of Object.entries(lowestGrades[type])) {
      assert.ok(grades[level].split(' ').includes(rule), `${type} first uses ${rule} at grade ${level}`);
    }
  }
});

test("a set of Numdoku's numbers is found within any word of candidates", () => {
  for (const pair of [
    [3, 4],
    [31, 36],
  ]) {
    const solver = new Solver(modelOf({ size: 6, circles: [] }));
    for (const cell of [0, 1])
      for (const value of solver.candidates(cell)) if (!pair.includes(value)) solver.strike(cell, value);
    solver.propagate(solver.model.ladder.grades[1]);
    assert.equal(solver.counts[2], 36);
    solver.propagate(solver.model.ladder.grades[2]);
    assert.deepEqual(solver.counts, [2, 2, ...Array(34).fill(34)]);
    assert.ok(!solver.candidates(2).some((value) => pair.includes(value)));
  }
});

test('X-wings are found, and so are the same patterns over three and four lines', () => {
  const size = 8;
  const lines = [...Array(size).keys()];
  for (const count of [2, 3, 4]) {
    const solver = new Solver(modelOf(rowCages(size)));
    // Each of the first rows keeps two places for its 1. They form one ring, which holds no smaller pattern.
    for (const row of lines.slice(0, count))
      for (const col of lines) if (col !== row && col !== (row + 1) % count) solver.strike(row * size + col, 1);
    fish.apply(solver, 0);
    const placesInLastRow = lines.filter((col) => solver.candidates((size - 1) * size + col).includes(1));
    assert.deepEqual(placesInLastRow, lines.slice(count), `over ${count} lines`);
  }
});
