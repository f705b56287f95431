import { toCell, toValues } from '../../core/src/grid.js';
import { createLayout } from '../../core/src/layout.js';
import { filled } from '../../core/src/lists.js';
import type { Clue, Model } from '../../core/src/model.js';
import { ladder } from './deductions.js';
import { GROUPS, MAX_DIGIT, SIZE, WHITE_CELLS } from './groups.js';
import { sumOf, type YaokuPuzzle } from './puzzle.js';

/** Clues are the twelve sums and then the badges. Stocks are the twelve groups and then the tray, givens included. */
export function describe({ clues, badges, givens, cards }: YaokuPuzzle): Model {
  const values = toValues(givens, SIZE);
  const copies = filled(MAX_DIGIT + 1, 0);
  for (const digit of [...cards, ...values]) if (digit) copies[digit]++;
  const stocks = [...GROUPS.map(({ cells }) => ({ cells })), { cells: WHITE_CELLS, copies }];
  const sums = GROUPS.map((group): Clue => ({ cells: group.cells, op: '+', target: sumOf(clues, group)! }));
  const products = badges.map(({ cells, value }): Clue => ({
    cells: cells.map((at) => toCell(at, SIZE)),
    op: '*',
    target: value,
  }));
  return { layout: createLayout(SIZE, MAX_DIGIT, stocks), givens: values, clues: [...sums, ...products], ladder };
}
