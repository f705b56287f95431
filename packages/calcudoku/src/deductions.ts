import { valuesIn } from '../../core/src/bits.js';
import { sharedValues, sift } from '../../core/src/fillings.js';
import { createLadder, type Ladder, type Rule } from '../../core/src/ladder.js';
import { totalUpTo } from '../../core/src/lists.js';
import { chains } from '../../core/src/rules/chains.js';
import { combinations } from '../../core/src/rules/combinations.js';
import { fish } from '../../core/src/rules/fish.js';
import { lastCell } from '../../core/src/rules/last-cell.js';
import { lastPlace } from '../../core/src/rules/last-place.js';
import { sets } from '../../core/src/rules/sets.js';

/** A cage with one set of digits left keeps its open cells to those digits. */
const oneSet: Rule = {
  scope: 'clue',
  apply(solver, index) {
    const table = sift(solver, index);
    if (!table) return lastCell.apply(solver, index);
    const clue = solver.clues[index];
    const { cells } = clue;
    let open = 0;
    for (let place = 0; place < cells.length; place++) if (!solver.values[cells[place]]) open |= 1 << place;
    const digits = sharedValues(table, open, true);
    if (!digits) return;
    solver.trace?.because({ rule: open & (open - 1) ? 'one-set' : 'last-cell', cells, values: valuesIn(digits), clue });
    for (const cell of cells) if (!solver.values[cell]) solver.remove(cell, ~digits);
  },
};

/** Where sum cages and givens cover all of a line but one cell, the line's total settles that cell. */
const lineTotal: Rule = {
  scope: 'stock',
  apply(solver, index) {
    const { size, stocks, rivalry } = solver.layout;
    const line = stocks[index];
    let rest = totalUpTo(size);
    let uncovered = -1;
    for (const cell of line.cells) {
      const { cells, op, target } = solver.clues[solver.cluesAt[cell][0]];
      if (op === '+' && cells.every((member) => rivalry[member] & (1 << index))) rest -= cell === cells[0] ? target : 0;
      else if (solver.model.givens[cell]) rest -= solver.model.givens[cell];
      else if (uncovered < 0) uncovered = cell;
      else return;
    }
    if (uncovered < 0) return;
    solver.trace?.because({ rule: 'line-total', cells: [], members: line.cells, values: [rest], stocks: [line] });
    solver.remove(uncovered, rest > 0 && rest <= size ? ~(1 << (rest - 1)) : -1);
  },
};

/** A digit that every filling of a cage puts in some line is nowhere else in that line. */
const claim: Rule = {
  scope: 'clue',
  apply(solver, index) {
    const { stocks, rivalry } = solver.layout;
    const clue = solver.clues[index];
    const { cells } = clue;
    let seen = 0;
    let lines = 0;
    for (const cell of cells) {
      if (solver.values[cell]) continue;
      lines |= seen & rivalry[cell];
      seen |= rivalry[cell];
    }
    const table = lines && sift(solver, index);
    if (!table) return;
    for (; lines; lines &= lines - 1) {
      const bit = lines & -lines;
      const line = stocks[31 - Math.clz32(bit)];
      let places = 0;
      for (let place = 0; place < cells.length; place++) if (rivalry[cells[place]] & bit) places |= 1 << place;
      const digits = sharedValues(table, places);
      if (!digits) continue;
      solver.trace?.because({ rule: 'claim', cells, clue, stocks: [line] });
      for (const cell of line.cells) if (solver.cluesAt[cell][0] !== index) solver.remove(cell, digits);
    }
  },
};

const medium = [combinations, lastPlace, lineTotal];
const hard = [...medium, claim, sets];

export const ladder: Ladder = createLadder(
  [[oneSet, lastPlace], medium, hard, [...hard, fish, chains]],
  [combinations, lastPlace, claim, sets],
);
