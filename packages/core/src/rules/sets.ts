import { countBits, valuesIn } from '../bits.js';
import type { Rule } from '../ladder.js';
import { rising } from '../lists.js';
import { lockedSets } from '../locked-sets.js';

/** Among more open cells than a line has, only sets this small are sought. */
const LINE = 9;
const SMALL_SET = 4;

/**
 * Some cells that hold as many values between them keep those values from the rest of their stock. A large set is
 * easier to see from the other side: the remaining values have only the remaining cells.
 */
export const sets: Rule = {
  scope: 'stock',
  apply(solver, index) {
    const stock = solver.layout.stocks[index];
    const open: number[] = [];
    for (const cell of stock.cells) if (!solver.values[cell]) open.push(cell);
    if (open.length < 4) return;
    const smallerSide = (members: number[]): number => Math.min(members.length, open.length - members.length);
    for (let word = 0; word < solver.words; word++) {
      // A set is sought within one word of candidates.
      const masks = open.map((cell) => {
        const mask = solver.maskOf(cell, word);
        return countBits(mask) === solver.counts[cell] ? mask : 0;
      });
      const found = lockedSets(masks, open.length > LINE ? SMALL_SET : open.length - 2);
      for (const { members, union } of found.sort((a, b) => smallerSide(a.members) - smallerSide(b.members))) {
        const others = open.filter((_, place) => !members.includes(place));
        if (solver.trace) {
          const values = valuesIn(union, word);
          const rest = [...new Set(others.flatMap((cell) => solver.candidates(cell)))].filter(
            (value) => !values.includes(value),
          );
          solver.trace.because(
            members.length > others.length
              ? {
                  rule: 'hidden-set',
                  cells: open,
                  values: rising(rest),
                  stocks: [stock],
                  members: others,
                }
              : { rule: 'set', cells: members.map((place) => open[place]), values, stocks: [stock] },
          );
        }
        for (const cell of others) solver.remove(cell, union, word);
      }
    }
  },
};
