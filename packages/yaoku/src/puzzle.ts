import { within } from '../../core/src/error.js';
import {
  cellOf,
  isBlank,
  readGivens,
  readIndex,
  readList,
  readObject,
  readPlaced,
  wholeNumber,
} from '../../core/src/fields.js';
import { type Grid, type Position, toCell, toGrid, toPosition, toValues, neighboursOf } from '../../core/src/grid.js';
import type { Credits, Fields } from '../../core/src/kind.js';
import { refuse } from './faults.js';
import { DIRECTIONS, type Group, GROUPS, isWhite, MAX_DIGIT, SIZE, WHITE_CELLS } from './groups.js';

/** The sums that a gray square shows. */
export interface Sums {
  row: number;
  col: number;
  across?: number;
  down?: number;
}

/** The product of two neighbours. */
export interface Badge {
  cells: Position[];
  value: number;
}

export interface YaokuPuzzle extends Credits {
  clues: Sums[];
  badges: Badge[];
  givens: Grid;
  cards: number[];
}

function readSums(value: unknown): Sums {
  const fields = readObject(value, ['row', 'col', ...DIRECTIONS]);
  const [row, col] = ['row', 'col'].map((key) => within(key, fields[key], readIndex));
  const sums: Sums = { row, col };
  for (const direction of DIRECTIONS) {
    const sum = within(direction, fields[direction], wholeNumber(0, 99));
    if (!sum) continue;
    if (!GROUPS.some((group) => group.direction === direction && group.row === row && group.col === col)) {
      refuse('yaoku.fault.stray', { direction, row, col }, direction);
    }
    sums[direction] = sum;
  }
  return sums;
}

function readBadge(value: unknown): Badge {
  const fields = readObject(value, ['cells', 'value']);
  const cells = within('cells', fields.cells, (list) => readList(list, cellOf(SIZE), 2)).sort((a, b) => a - b);
  if (!cells.every(isWhite) || !neighboursOf(cells[0], SIZE).includes(cells[1]))
    refuse('yaoku.fault.badge', {}, 'cells');
  return {
    cells: cells.map((cell) => toPosition(cell, SIZE)),
    value: within('value', fields.value, wholeNumber(1, 99)),
  };
}

export const sumOf = (clues: Sums[], { direction, row, col }: Group): number | undefined =>
  clues.find((sums) => sums.row === row && sums.col === col)?.[direction];

export function read(fields: Fields): YaokuPuzzle {
  const clues = readPlaced(fields, 'clues', readSums, ({ row, col }) => row * 100 + col).filter(
    ({ across, down }) => across ?? down,
  );
  for (const group of GROUPS) {
    const { direction, row, col } = group;
    if (!sumOf(clues, group)) refuse('yaoku.fault.missing', { direction, row, col }, 'clues');
  }
  const badges = isBlank(fields.badges)
    ? []
    : readPlaced(fields, 'badges', readBadge, ({ cells }) => toCell(cells[0], SIZE) * 2 + cells[1][0] - cells[0][0]);
  const givens = toValues(readGivens(fields, SIZE, MAX_DIGIT).givens, SIZE);
  const onGray = givens.findIndex((value, cell) => value && !isWhite(cell));
  if (onGray >= 0) refuse('yaoku.fault.gray', {}, `givens[${toPosition(onGray, SIZE).join('][')}]`);
  const cards = within('cards', fields.cards, (list) => readList(list, wholeNumber(1, MAX_DIGIT))).sort();
  const count = WHITE_CELLS.filter((cell) => !givens[cell]).length;
  if (cards.length !== count) refuse('yaoku.fault.cards', { found: cards.length, count }, 'cards');
  return { clues, badges, givens: toGrid(givens, SIZE), cards };
}
