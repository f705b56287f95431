import { countBits } from './bits.js';
import { range } from './lists.js';
import type { Random } from './random.js';

/**
 * Fills some rows of a grid so that no row or column repeats a value from 1 to `maxValue`. Each row is a matching
 * of columns to the values that they lack, and one always exists, so nothing is ever tried again.
 */
export function randomLatinRows(rows: number, columns: number, maxValue: number, random: Random): number[] {
  const values: number[] = [];
  const lacking = range(columns).map(() => (1 << maxValue) - 1);
  const holder = range(maxValue);
  let start = 0;
  let free = 0;
  let visited = 0;

  /** Gives a column a value, moving others along if they hold all that it could take. */
  const seat = (col: number): boolean => {
    for (let options; (options = lacking[col] & free || lacking[col] & ~visited);) {
      for (let skip = random.below(countBits(options)); skip--;) options &= options - 1;
      const bit = options & -options;
      const index = 31 - Math.clz32(bit);
      visited |= bit;
      if (free & bit || seat(holder[index])) {
        free &= ~bit;
        holder[index] = col;
        values[start + col] = index + 1;
        return true;
      }
    }
    return false;
  };

  for (; start < rows * columns; start += columns) {
    free = (1 << maxValue) - 1;
    for (let col = 0; col < columns; col++) {
      visited = 0;
      seat(col);
    }
    for (let col = 0; col < columns; col++) lacking[col] ^= 1 << (values[start + col] - 1);
  }
  return values;
}
