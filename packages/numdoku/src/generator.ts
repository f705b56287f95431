import type { Maker, Order } from '../../core/src/generate.js';
import { chooseGivens } from '../../core/src/givens.js';
import { HARD } from '../../core/src/grade.js';
import { toGrid } from '../../core/src/grid.js';
import { range } from '../../core/src/lists.js';
import type { Work } from '../../core/src/work.js';
import { circleAt, cornersOf, describe } from './model.js';
import type { NumdokuPuzzle } from './puzzle.js';

function* make(order: Order): Work<NumdokuPuzzle> {
  const { size, grade, random } = order;
  const cells = range(size * size);
  for (;;) {
    const solution = random.shuffled(cells).map((index) => index + 1);
    const circles = cornersOf(size).map((corner) => circleAt(corner, size, solution));
    const givens = yield* chooseGivens(
      describe({ size, circles }, grade === HARD),
      solution,
      order,
      size > 3 ? size - 1 : 1,
    );
    if (givens) return givens.some(Boolean) ? { size, circles, givens: toGrid(givens, size) } : { size, circles };
  }
}

export const maker: Maker<NumdokuPuzzle> = { sizes: [3, 4, 5, 6], usualSize: 4, gradesAt: () => 3, make };
