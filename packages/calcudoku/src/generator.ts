import { found } from '../../core/src/fields.js';
import type { Maker, Order } from '../../core/src/generate.js';
import { EASY, HARD, takesExactly } from '../../core/src/grade.js';
import { range } from '../../core/src/lists.js';
import type { Clue, Operator } from '../../core/src/model.js';
import { randomLatinRows } from '../../core/src/random-fill.js';
import { Solver } from '../../core/src/solver.js';
import type { Work } from '../../core/src/work.js';
import { cut, deal, guarded, hasTwins, neighbours, OPERATORS, type Taste, telling } from './cages.js';
import { refuse } from './faults.js';
import { modelOf } from './model.js';
import { type CalcudokuPuzzle, inReadingOrder, MAX_SIZE, MIN_SIZE, toOperator } from './puzzle.js';

const MAX_ONE_CELL_SHARE = 0.15;
/** For each grade, how many changes to try for each cell before starting again with another solution. */
const PATIENCE = [0.25, 1, 1.5, 1.5];

function readOperators(written?: string): number[] {
  if (!written) return range(OPERATORS.length);
  const named = [...`${written}`.replace(/[\s,]/g, '')].map((sign) => OPERATORS.indexOf(toOperator(sign)!)).sort();
  if (named[0] !== 0 && named[0] !== 1) refuse('calcudoku.fault.operators', { found: found(written) }, 'operators');
  return [...new Set(named)];
}

/**
 * Cuts cages over a random solution, then cuts again around one cell at a time: with more telling clues where the
 * ladder is stuck, or more guarded ones anywhere if it finished too easily. A change that leaves more cells open
 * is taken back.
 */
function* make(order: Order): Work<CalcudokuPuzzle> {
  const { size, grade, random } = order;
  const operators = readOperators(order.operators);
  const board = range(size * size);
  let solution: number[];

  const attempt = (cages: Clue[], region: number[], taste: Taste, singles = 0): Solver | undefined => {
    const pieces = cut(region, order);
    if (!pieces || hasTwins(pieces, cages, solution, size)) return;
    deal(cages, pieces, solution, operators, taste, order);
    if (singles <= MAX_ONE_CELL_SHARE * cages.length) return new Solver(modelOf(size, cages));
  };

  const change = ({ open, values, clues, cluesAt }: Solver): Solver | undefined => {
    let cell = random.pick(board);
    while (open && values[cell]) cell = random.pick(board);
    const near = neighbours(size)[cell].map((other) => cluesAt[other][0]);
    const kept: Clue[] = [];
    const region: number[] = [];
    let singles = 0;
    clues.forEach((cage, index) => {
      if (cage.cells.length === 1) singles++;
      if (cage.cells.length === 1 || !near.includes(index)) kept.push(cage);
      else region.push(...cage.cells);
    });
    if (grade === EASY && singles + 1 <= MAX_ONE_CELL_SHARE * clues.length) {
      singles++;
      kept.push({ cells: region.splice(region.indexOf(cell), 1), op: '+', target: solution[cell] });
    }
    return attempt(kept, region, open ? telling : guarded, singles);
  };

  for (;;) {
    solution = randomLatinRows(size, size, size, random);
    let next = attempt([], board, grade === EASY || (grade < HARD && size > 6) ? telling : guarded);
    let best = next;
    for (let tries = PATIENCE[grade] * size * size; best && tries > 0; tries--) {
      if (next && takesExactly(next, grade)) {
        const { clues, cluesAt } = next;
        return {
          size,
          cages: inReadingOrder(
            cluesAt.map(([index]) => clues[index]),
            size,
          ),
        };
      }
      if (next && next.open <= best.open) best = next;
      yield;
      next = change(best);
    }
  }
}

/** Differences and sums say the least. Without them a 3×3 is always easy, and a larger grid all but never expert. */
function gradesAt(size: number, written?: string): number {
  const has = (op: Operator): boolean => readOperators(written).includes(OPERATORS.indexOf(op));
  if (size === MIN_SIZE) return has('-') ? 2 : 1;
  return has('-') || has('+') ? 4 : 3;
}

export const maker: Maker<CalcudokuPuzzle> = {
  sizes: range(MAX_SIZE + 1).slice(MIN_SIZE),
  usualSize: 6,
  gradesAt,
  make,
};
