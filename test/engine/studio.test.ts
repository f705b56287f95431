import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { review } from '../../packages/core/src/review.js';
import { generate, parsePuzzle, solve } from '../../packages/engine/src/index.js';
import { KINDS } from '../../packages/engine/src/kinds.js';
import { modelOf } from '../../packages/engine/src/parse.js';
import { draftOf, gapsIn, solutionIn } from '../../packages/studio/src/draft.js';
import { begin, record, redo, trimmed, undo } from '../../packages/studio/src/history.js';
import { marksFor, meaningsAt } from '../../packages/studio/src/marks.js';
import { nearest, strokeTo } from '../../packages/studio/src/moves.js';
import { Pen } from '../../packages/studio/src/pen.js';
import { firstReport, fullReport } from '../../packages/studio/src/report.js';
import { toolsFor } from '../../packages/studio/src/tools.js';
import { rowCages, yaoku } from '../fixtures.js';

const blank = (type, size) => draftOf(KINDS.find(({ name }) => name === type).editing.blank(size));

for (const { name, editing, maker } of KINDS.filter((kind) => kind.editing)) {
  const size = maker.usualSize;
  const solution = solve(generate({ type: name, seed: 'studio' })).solutions[0].flat();

  test(`${name}: whatever was drawn or typed before, worked-out clues make a puzzle that the solution solves`, () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.nat(4)), { maxLength: 25 });
    fc.assert(
      fc.property(edits, (list) => {
        let draft = { ...blank(name, size), typed: solution };
        for (const [which, where, number, how] of list) {
          const tool = toolsFor(draft)[which % editing.tools.length];
          const spots = tool.spots(draft);
          const index = where % spots.length;
          if (tool.enclose && how < 3)
            draft = tool.enclose(draft, strokeTo([index], number % spots.length, size), how ? solution : undefined);
          else if (tool.operators && how === 3)
            draft = spots[index].sign(tool.operators[number % 5][0], solution) ?? draft;
          else draft = spots[index].write(number % Math.min(spots[index].max + 1, 50));
        }
        const puzzle = editing.workOut(draft.puzzle, solution);
        assert.deepEqual(gapsIn({ ...draft, puzzle }), []);
        assert.ok(review(modelOf(parsePuzzle(puzzle)), solution).solved);
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test(`${name}: the arrow keys reach every spot of every tool`, () => {
    const draft = blank(name, size);
    for (const tool of toolsFor(draft)) {
      const points = tool.spots(draft).map(({ at }) => at);
      const reached = new Set([0]);
      for (const from of reached)
        for (const way of [-1, 1]) reached.add(nearest(points, from, [way, 0])).add(nearest(points, from, [0, way]));
      assert.equal(reached.size, points.length, tool.name);
    }
  });
}

test('digits join into one number and one undo step, and one too large is refused by name', () => {
  let history = begin(blank('numdoku', 4));
  const pen = new Pen(toolsFor(history.draft)[1], (draft, step) =>
    pen.workOn((history = record(history, draft, step)).draft),
  );
  pen.workOn(history.draft);
  [1, 0].forEach((digit) => pen.type(digit));
  assert.deepEqual([pen.spot.holds, history.past.length], ['given 10', 1]);
  [1, 7].forEach((digit) => pen.type(digit));
  assert.deepEqual([pen.spot.holds, pen.refusal], ['', '17 is too large: the most here is 16.']);
  assert.equal(undo(history).draft.puzzle.givens[0][0], 10);
});

test('a solution with a repeat is not used', () => {
  assert.equal(solutionIn({ ...blank('numdoku', 2), typed: [1, 2, 3, 3] }), undefined);
  assert.deepEqual(solutionIn({ ...blank('numdoku', 2), typed: [1, 2, 3, 4] }), [1, 2, 3, 4]);
});

test('a puzzle that was left for another is stored however many edits follow', () => {
  const first = blank('yaoku', 6);
  let history = record(begin(first), blank('numdoku', 3), 'replace');
  for (let edit = 1; edit < 300; edit++) history = record(history, { ...history.draft, typed: [edit] });
  history = trimmed(redo(undo(history)));
  assert.equal(history.past.length, 101);
  assert.deepEqual(history.past[0].draft, first);
});

test('suggested givens lead to the typed solution, and are marked', async () => {
  const typed = [3, 1, 2, 2, 3, 1, 1, 2, 3];
  const draft = { ...draftOf(rowCages(3)), typed };
  const { proof } = await fullReport(draft, firstReport(draft).puzzle, () => true);
  assert.deepEqual(solve(proof.repair.puzzle).solutions.flat(2), typed);
  const { cells, values } = marksFor(draft, proof).find(({ look }) => look === 'suggested');
  assert.deepEqual(
    values,
    cells.map((cell) => typed[cell]),
  );
});

test('a long proof stops once it is no longer wanted', async () => {
  const draft = draftOf({ size: 9, circles: [{ row: 1, col: 1, value: 150 }] });
  await assert.rejects(
    fullReport(draft, firstReport(draft).puzzle, () => false),
    /Cancelled/,
  );
});

test('every typo with one right number has a fix that leaves a solution', async () => {
  const TYPOS = [
    [generate({ type: 'calcudoku', size: 4, seed: 'fix' }), (puzzle) => (puzzle.cages[0].target += 11)],
    [generate({ type: 'numdoku', size: 3, seed: 'fix' }), (puzzle) => (puzzle.circles[0].value = 11)],
    [yaoku.puzzle, (puzzle) => puzzle.clues[0].down++],
    [yaoku.puzzle, (puzzle) => (puzzle.givens[1][1] = 5)],
  ];
  let offered = 0;
  for (const [sound, mistype] of TYPOS) {
    const puzzle = structuredClone(sound);
    mistype(puzzle);
    const { proof, fixes } = await fullReport(draftOf(puzzle), puzzle, () => true);
    assert.equal(fixes.length, proof.suspects?.filter(({ fix }) => fix).length ?? 0);
    for (const { draft } of fixes) assert.notEqual(solve(draft.puzzle).status, 'none');
    offered += fixes.length;
  }
  assert.ok(offered >= 3);
});

test('a solution lands in the same cells with or without Enter, and never runs round over its start', () => {
  for (const [type, size] of [
    ['calcudoku', 3],
    ['numdoku', 3],
    ['numdoku', 4],
    ['yaoku', 6],
  ]) {
    const solution = solve(generate({ type, size, seed: 'enter' })).solutions[0].flat();
    const typed = (keys) => {
      let draft = blank(type, size);
      const pen = new Pen(toolsFor(draft).at(-1), (next) => pen.workOn((draft = next)));
      pen.workOn(draft);
      for (const key of keys) pen[key === '\n' ? 'next' : 'type'](+key);
      return draft.typed;
    };
    const numbers = solution.filter(Boolean);
    assert.deepEqual(typed(numbers.join('\n')), solution, type);
    if (size !== 4) assert.deepEqual(typed(`${numbers.join('')}${numbers.at(-1)}`), solution, type);
    assert.deepEqual(
      typed('2\n\n3')
        .filter((_, cell) => solution[cell])
        .slice(0, 3),
      [2, 0, 3],
      type,
    );
  }
});

test('a proof marks the printed clues that it names, and no others', async () => {
  for (const [sound, mistype] of [
    [generate({ type: 'yaoku', difficulty: 'hard', seed: 'a' }), (puzzle) => puzzle.clues[0].down++],
    [generate({ type: 'numdoku', size: 3, seed: 'fix' }), (puzzle) => (puzzle.circles[0].value = 11)],
    [yaoku.puzzle, (puzzle) => (puzzle.badges[0].value = 64)],
  ]) {
    const draft = draftOf(structuredClone(sound));
    mistype(draft.puzzle);
    const { proof } = await fullReport(draft, draft.puzzle, () => true);
    const marks = marksFor(draft, proof);
    const spots = toolsFor(draft)
      .slice(0, -2)
      .flatMap((tool) => tool.spots(draft));
    for (const [meaning, culprits] of [
      ['likely typo', proof.suspects],
      ['cannot all hold', proof.conflict],
    ]) {
      const numbers = (texts) => texts.map((text) => text.match(/\d+/)[0]).sort();
      const clues = culprits.filter(({ path }) => !/^(givens|cards)/.test(path));
      const marked = spots.filter(({ name }) => meaningsAt(marks, name).includes(meaning));
      assert.ok(clues.length);
      assert.deepEqual(numbers(marked.map(({ holds }) => holds)), numbers(clues.map(({ name }) => name)));
      const givens = culprits.filter(({ path }) => path.startsWith('givens'));
      assert.equal(marks.find((mark) => mark.meaning === meaning).cells.length, givens.length);
    }
  }
});
