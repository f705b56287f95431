import { toPosition, toValues } from '../../core/src/grid.js';
import { createLayout, perSize } from '../../core/src/layout.js';
import { range, total } from '../../core/src/lists.js';
import type { Clue, Model } from '../../core/src/model.js';
import { ladder } from './deductions.js';
import { impliedClues } from './implied.js';
import type { Circle, NumdokuPuzzle } from './puzzle.js';

type Corner = Omit<Circle, 'value'>;

const layoutOf = perSize((size) => createLayout(size, size * size, [{ cells: range(size * size) }]));

/** The four cells around a corner. */
export function cellsAround(row: number, col: number, size: number): number[] {
  const cell = row * size + col;
  return [cell - size - 1, cell - size, cell - 1, cell];
}

/** Where a circle may sit. */
export const cornersOf = (size: number): Corner[] =>
  range(size * size)
    .map((cell) => toPosition(cell, size))
    .flatMap(([row, col]) => (row && col ? { row, col } : []));

/** The circle that a solution makes on a corner. */
export const circleAt = ({ row, col }: Corner, size: number, solution: number[]): Circle => ({
  row,
  col,
  value: total(cellsAround(row, col, size).map((cell) => solution[cell])),
});

export function describe({ size, circles, givens }: NumdokuPuzzle, withImplied = true): Model {
  const layout = layoutOf(size);
  const clues = circles.map(({ row, col, value }): Clue => ({
    cells: cellsAround(row, col, size),
    op: '+',
    target: value,
  }));
  return {
    layout,
    givens: toValues(givens, size),
    clues,
    ladder,
    implied: withImplied ? impliedClues(clues, size) : [],
  };
}
