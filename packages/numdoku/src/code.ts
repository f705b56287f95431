import { decodeGivens, type Next, times } from '../../core/src/code.js';
import { encodeGivens } from '../../core/src/encode.js';
import type { Fields } from '../../core/src/kind.js';
import { filled } from '../../core/src/lists.js';
import type { NumdokuPuzzle } from './puzzle.js';

/** The size; for each inner corner, its circle or 0; the givens. */
export function encode({ size, circles, givens }: NumdokuPuzzle): number[] {
  const corners = filled((size - 1) ** 2, 0);
  for (const { row, col, value } of circles) corners[(row - 1) * (size - 1) + col - 1] = value;
  return [size, ...corners, ...encodeGivens(givens)];
}

export function decode(next: Next): Fields {
  const size = next();
  const corners = times(size - 1, (row) => times(size - 1, (col) => ({ row: row + 1, col: col + 1, value: next() })));
  return { size, circles: corners.flat().filter(({ value }) => value), givens: decodeGivens(next, size) };
}
