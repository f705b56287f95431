import { within } from '../../core/src/error.js';
import { cellOf, found, readGivens, readList, readObject, wholeNumber } from '../../core/src/fields.js';
import { type Grid, type Position, toPosition } from '../../core/src/grid.js';
import type { Credits, Fields } from '../../core/src/kind.js';
import type { Clue, Operator } from '../../core/src/model.js';
import { refuse } from './faults.js';

export interface Cage {
  cells: Position[];
  /** A one-cell cage has none. */
  op?: Operator;
  target: number;
}

export interface CalcudokuPuzzle extends Credits {
  size: number;
  cages: Cage[];
  givens?: Grid;
}

export const MIN_SIZE = 3;
export const MAX_SIZE = 9;

const CAGE_KEYS = ['cells', 'op', 'target', 'operation'];
/** The operator for each of its spellings, of which the first is our own. */
const SPELLINGS = new Map(
  ['+', '-−–—', '*×xX', '/÷', '?'].flatMap((signs) => [...signs].map((sign) => [sign, signs[0] as Operator])),
);

export const toOperator = (spelling: unknown): Operator | undefined =>
  typeof spelling === 'string' ? SPELLINGS.get(spelling.trim()) : undefined;

function isJoined(cells: number[], size: number): boolean {
  const reached = cells.slice(0, 1);
  for (const from of reached) {
    for (const to of cells) {
      const apart = Math.abs(to - from);
      if ((apart === size || (apart === 1 && Math.max(to, from) % size)) && !reached.includes(to)) reached.push(to);
    }
  }
  return reached.length === cells.length && cells.length > 0;
}

function readOperator(fields: Fields, count: number): Operator {
  const written = fields.op ?? fields.operation;
  const op = toOperator(written);
  if (!op) refuse('calcudoku.fault.op', { found: found(written) }, 'op');
  if (fields.operation && toOperator(fields.operation) !== op)
    refuse('calcudoku.fault.op', { found: found(fields.operation) }, 'operation');
  if (count > 2 && (op === '-' || op === '/')) refuse('calcudoku.fault.pair', { op, count }, 'op');
  return op;
}

/** Returns the cage of each cell. */
function readCages(list: unknown, size: number): (Clue | undefined)[] {
  const cageAt = Array<Clue | undefined>(size * size).fill(undefined);
  const readCell = cellOf(size);
  const readCells = (value: unknown): number[] => readList(value, readCell);
  const readDigit = wholeNumber(1, size);
  const readTarget = wholeNumber(1, Number.MAX_SAFE_INTEGER);
  readList(list, (value): Clue => {
    const fields = readObject(value, CAGE_KEYS);
    const cells = within('cells', fields.cells, readCells);
    const cage: Clue = { cells, op: '+', target: 0 };
    for (const cell of cells) {
      if (cageAt[cell]) refuse('calcudoku.fault.overlap', { cell: toPosition(cell, size).join(', ') }, 'cells');
      cageAt[cell] = cage;
    }
    if (!isJoined(cells, size)) refuse('calcudoku.fault.apart', {}, 'cells');
    if (cells.length > 1) cage.op = readOperator(fields, cells.length);
    cage.target = within('target', fields.target, cells.length > 1 ? readTarget : readDigit);
    return cage;
  });
  return cageAt;
}

/** Lists cages, and the cells of each, in reading order. */
export function inReadingOrder(cageAt: Clue[], size: number): Cage[] {
  const cages: Cage[] = [];
  // Each cage as written so far, under one of its cells.
  const written = cageAt.map((): Cage | undefined => undefined);
  cageAt.forEach(({ cells, op, target }, cell) => {
    const position = toPosition(cell, size);
    const cage = written[cells[0]];
    if (cage) cage.cells.push(position);
    else
      cages.push(
        (written[cells[0]] = cells.length > 1 ? { cells: [position], op, target } : { cells: [position], target }),
      );
  });
  return cages;
}

export function read(fields: Fields): CalcudokuPuzzle {
  const size = within('size', fields.size, wholeNumber(MIN_SIZE, MAX_SIZE));
  const cageAt = within('cages', fields.cages, (list) => readCages(list, size));
  const gap = cageAt.indexOf(undefined);
  if (gap >= 0) refuse('calcudoku.fault.gap', { cell: toPosition(gap, size).join(', ') }, 'cages');
  const puzzle = { size, cages: inReadingOrder(cageAt as Clue[], size), ...readGivens(fields, size, size) };
  for (const { cells, op, target } of puzzle.cages) {
    const [row, col] = cells[0];
    if (!op && (puzzle.givens?.[row][col] || target) !== target) {
      refuse('calcudoku.fault.given', { target }, `givens[${row}][${col}]`);
    }
  }
  return puzzle;
}
