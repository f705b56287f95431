import { within } from '../../core/src/error.js';
import { readGivens, readIndex, readObject, readPlaced, wholeNumber } from '../../core/src/fields.js';
import type { Grid } from '../../core/src/grid.js';
import type { Credits, Fields } from '../../core/src/kind.js';
import { refuse } from './faults.js';

/** The sum of the four cells around the top left corner of cell (`row`, `col`). */
export interface Circle {
  row: number;
  col: number;
  value: number;
}

export interface NumdokuPuzzle extends Credits {
  size: number;
  circles: Circle[];
  givens?: Grid;
}

export const MIN_SIZE = 2;
export const MAX_SIZE = 9;

function readCircle(value: unknown, size: number): Circle {
  const fields = readObject(value, ['row', 'col', 'value']);
  const [row, col] = ['row', 'col'].map((key) => {
    const corner = within(key, fields[key], readIndex);
    if (!corner || corner >= size) refuse('numdoku.fault.corner', { max: size - 1, found: corner }, key);
    return corner;
  });
  return { row, col, value: within('value', fields.value, wholeNumber(1, 999)) };
}

export function read(fields: Fields): NumdokuPuzzle {
  const size = within('size', fields.size, wholeNumber(MIN_SIZE, MAX_SIZE));
  const circles = readPlaced(
    fields,
    'circles',
    (value) => readCircle(value, size),
    ({ row, col }) => row * size + col,
  );
  return { size, circles, ...readGivens(fields, size, size * size) };
}
