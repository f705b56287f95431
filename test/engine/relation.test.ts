import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { edgesAmong } from '../../packages/core/src/grid.js';
import { createLadder } from '../../packages/core/src/ladder.js';
import { latinLayout } from '../../packages/core/src/latin/layout.js';
import { filled, range } from '../../packages/core/src/lists.js';
import { createRelation, relate } from '../../packages/core/src/relation.js';
import { review } from '../../packages/core/src/review.js';
import { combinations } from '../../packages/core/src/rules/combinations.js';
import { search } from '../../packages/core/src/search.js';
import { drain } from '../../packages/core/src/work.js';

const layout = latinLayout(4);
const ladder = createLadder([], [combinations]);
const modelOf = (clues) => ({ layout, givens: filled(16, 0), clues, ladder });
const solutionsOf = (clues) => drain(search(modelOf(clues), undefined, { limit: 1000 })).solutions;

const less = createRelation('<', ([a, b]) => a < b);
const more = createRelation('>', ([a, b]) => a > b);
const peak = createRelation('^', ([a, b, c]) => a < b && b > c);

test('relations keep exactly the Latin squares that pass their tests', () => {
  const squares = solutionsOf([]);
  assert.equal(squares.length, 576);
  const clue = fc.oneof(
    fc.tuple(fc.constantFrom(...edgesAmong(range(16), 4)), fc.constantFrom(less, more)),
    fc.tuple(fc.subarray(range(16), { minLength: 3, maxLength: 3 }), fc.constant(peak)),
  );
  const property = fc.property(fc.array(clue, { minLength: 1, maxLength: 6 }), (written) => {
    const clues = written.map(([cells, relation]) => relate(layout, cells, relation));
    const expected = squares.filter((values) =>
      written.every(([cells, relation]) => relation.test(cells.map((cell) => values[cell]))),
    );
    assert.deepEqual(solutionsOf(clues).map(String).sort(), expected.map(String).sort());
    assert.deepEqual(
      squares.filter((values) => review(modelOf(clues), values).solved),
      expected,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a relation too large for a table is refused', () => {
  assert.throws(() => relate(layout, range(7), less), /at most six cells/);
});
