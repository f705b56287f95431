import { toCell, toValues } from '../../core/src/grid.js';
import { latinLayout } from '../../core/src/latin/layout.js';
import type { Clue, Model } from '../../core/src/model.js';
import { ladder } from './deductions.js';
import type { CalcudokuPuzzle } from './puzzle.js';

export function modelOf(size: number, cages: Clue[], givens = toValues(undefined, size)): Model {
  for (const { cells, target } of cages) if (cells.length === 1) givens[cells[0]] = target;
  return { layout: latinLayout(size), givens, clues: cages, ladder };
}

export function describe({ size, cages, givens }: CalcudokuPuzzle): Model {
  const clues = cages.map(({ cells, op = '+', target }) => ({
    cells: cells.map((at) => toCell(at, size)),
    op,
    target,
  }));
  return modelOf(size, clues, toValues(givens, size));
}
