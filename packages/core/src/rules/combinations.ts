import { bitOf, wordOf } from '../bits.js';
import { narrowByBounds } from '../bounds.js';
import { eachLiveFilling, keepToTable, listable } from '../fillings.js';
import type { Rule } from '../ladder.js';
import { filled } from '../lists.js';
import type { Solver } from '../solver.js';

/** Keeps each cell of a clue to the values that its table puts there. Returns false for a clue that has no table. */
export function keepToListed(solver: Solver, index: number, rule: string): boolean {
  const clue = solver.clues[index];
  solver.trace?.because({ rule, cells: clue.cells, clue });
  return keepToTable(solver, index);
}

/** Keeps each cell of a clue of any size to the values that some filling puts there. */
export function keepToFillings(solver: Solver, index: number, rule: string): boolean {
  if (keepToListed(solver, index, rule)) return true;
  const clue = solver.clues[index];
  const narrow = listable(solver, clue);
  if (!narrow) {
    narrowByBounds(solver, clue);
    return false;
  }
  const { words } = solver;
  const used = filled(narrow.cells.length * words, 0);
  eachLiveFilling(solver, narrow, (values) => {
    for (let place = 0; place < values.length; place++)
      used[place * words + wordOf(values[place])] |= bitOf(values[place]);
  });
  used.forEach((bits, at) => solver.remove(narrow.cells[(at / words) | 0], ~bits, at % words));
  return true;
}

export const combinations: Rule = {
  scope: 'clue',
  apply: (solver, index) => keepToFillings(solver, index, 'combinations'),
};
