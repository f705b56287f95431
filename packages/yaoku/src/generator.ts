import type { Maker, Order } from '../../core/src/generate.js';
import { chooseGivens } from '../../core/src/givens.js';
import { toGrid, toPosition } from '../../core/src/grid.js';
import { range, total } from '../../core/src/lists.js';
import { randomLatinRows } from '../../core/src/random-fill.js';
import type { Work } from '../../core/src/work.js';
import { EDGES, GROUPS, isWhite, MAX_DIGIT, SIZE } from './groups.js';
import { describe } from './model.js';
import type { Sums, YaokuPuzzle } from './puzzle.js';

/** For each grade: the fewest badges (there may be one more), and the most givens. */
const BADGES = [7, 5, 4];
const MAX_GIVENS = [6, 4, 3];

/** The puzzle that a solution makes with badges on these pairs of cells, and these givens. */
export function puzzleOf(solution: number[], edges: number[][], givens = solution.map(() => 0)): YaokuPuzzle {
  const clues: Sums[] = [];
  for (const { direction, row, col, cells } of GROUPS) {
    (clues[row * SIZE + col] ??= { row, col })[direction] = total(cells.map((cell) => solution[cell]));
  }
  return {
    clues: Object.values(clues),
    badges: edges.map((cells) => ({
      cells: cells.map((cell) => toPosition(cell, SIZE)),
      value: solution[cells[0]] * solution[cells[1]],
    })),
    givens: toGrid(givens, SIZE),
    cards: solution.filter((digit, cell) => digit && !givens[cell]).sort(),
  };
}

function* make(order: Order): Work<YaokuPuzzle> {
  const { grade, random } = order;
  for (;;) {
    const inner = randomLatinRows(SIZE - 1, SIZE - 1, MAX_DIGIT, random);
    const solution = range(SIZE * SIZE).map((cell) =>
      isWhite(cell) ? inner[cell - SIZE - Math.floor(cell / SIZE)] : 0,
    );
    const chosen = random.shuffled(EDGES).slice(0, BADGES[grade] + random.below(2));
    const edges = EDGES.filter((edge) => chosen.includes(edge));
    const givens = yield* chooseGivens(describe(puzzleOf(solution, edges)), solution, order);
    if (givens && givens.filter(Boolean).length <= MAX_GIVENS[grade]) return puzzleOf(solution, edges, givens);
  }
}

export const maker: Maker<YaokuPuzzle> = { sizes: [SIZE], usualSize: SIZE, gradesAt: () => 3, make };
