// One cage to a line: `3+ 1,4` with cells counted from 1, or `3 + A1 A2` after a line that gives the size.
import { type CalcudokuPuzzle, MAX_SIZE } from '../../../calcudoku/src/puzzle.js';
import { found } from '../../../core/src/fields.js';
import { toCell, toPosition } from '../../../core/src/grid.js';
import { assemble, checkSize, type Line } from './cages.js';
import { fail, refuseOblong } from './errors.js';

const COLUMNS = 'ABCDEFGHIJKLMNOPQRSTUVW';

const CELL = String.raw`[a-w]?\d+`;
const SIGN = String.raw`[^\w\s,;.]{1,2}|x|(?:add|su[bm]|plus|minus|di[fv]|mul|times|prod|quot|mod|pow|exp)[a-z]*\b`;
const CLUE = String.raw`\d+(?:\.0+)?(?:[\s,;]*(?:${SIGN})[\s,;]*|[\s,;]+)|(?:${SIGN})\s*\d+[\s,;]+`;
const CAGE = new RegExp(String.raw`^(${CLUE})(${CELL}(?:[\s,;]+${CELL})*)$`, 'i');
const SIZE = /^(?:size\s*[:=]?\s*)?(\d\d?)(?:(\s*)[x×]\2(\d+))?$/i;

export const isSizeLine = (text: string): boolean => SIZE.test(text);

/** The clue and the cells as they are written, or undefined if this is no cage. */
export function cageOf(text: string): { clue: string; cells: string[] } | undefined {
  const [, clue, cells] = CAGE.exec(text) ?? [];
  return clue ? { clue: clue.replace(/[\s,;]/g, ''), cells: cells.toUpperCase().split(/[\s,;]+/) } : undefined;
}

export function readSizeLine({ text, line }: Line): number {
  const [, width, , height = width] = SIZE.exec(text)!;
  if (+width !== +height) refuseOblong(width, height, line);
  checkSize(+width, line);
  return +width;
}

const columnOf = (name: string): number => COLUMNS.indexOf(name[0]);

const nameOf = (cell: number, size: number): string => {
  const [row, col] = toPosition(cell, size);
  return COLUMNS[col] + (row + 1);
};

function sizeOf(names: string[], isLettered: boolean): number {
  const highest = (value: (name: string) => number): number => Math.max(...names.map(value));
  if (isLettered) {
    const [width, height] = [highest(columnOf) + 1, highest((name) => +name.slice(1))];
    return width === height ? width : refuseOblong(width, height);
  }
  const last = highest(Number);
  const size = Math.sqrt(last);
  if (Number.isInteger(size)) return size;
  fail(
    `The highest cell is ${last}, so a cage is missing or mistyped, or the grid is not square. ` +
      `Ours are square, and end at 9, 16, 25 … ${MAX_SIZE ** 2}.`,
  );
}

export function readCageLines(lines: Line[], statedSize?: number): CalcudokuPuzzle {
  const cages = lines.map(({ text, line }) => ({
    line,
    ...(cageOf(text) ?? fail(`Expected a cage such as "12x 1,2,5" or "12 * A1 B1", found ${found(text)}.`, line)),
  }));
  const isLettered = columnOf(cages[0].cells[0]) >= 0;
  for (const { cells, line } of cages) {
    const odd = cells.find((name) => columnOf(name) >= 0 !== isLettered);
    if (odd) fail(`Cell ${odd} is not written like the first, ${cages[0].cells[0]}.`, line);
  }
  const names = cages.flatMap(({ cells }) => cells);
  const size = statedSize ?? sizeOf(names, isLettered);
  checkSize(size);
  const cellName = (cell: number): string => (isLettered ? nameOf(cell, size) : `${cell + 1}`);
  const written = cages.map(({ clue, cells, line }) => ({
    name: `The ${clue} cage`,
    line,
    clue,
    cells: cells.map((name) => {
      const cell = isLettered ? toCell([+name.slice(1) - 1, columnOf(name)], size) : +name - 1;
      if (cell >= 0 && cell < size * size && columnOf(name) < size) return cell;
      fail(`Cell ${name} is outside the grid, which runs from ${cellName(0)} to ${cellName(size * size - 1)}.`, line);
    }),
  }));
  return assemble(size, written, cellName);
}

export const writeNumbered = ({ size, cages }: CalcudokuPuzzle): string =>
  cages
    .map(({ cells, op = '', target }) => `${target}${op.replace('*', 'x')} ${cells.map((at) => toCell(at, size) + 1)}`)
    .join('\n');

export const writeLettered = ({ size, cages }: CalcudokuPuzzle): string =>
  [
    size,
    ...cages.map(({ cells, op = '=', target }) =>
      [target, op, ...cells.map((at) => nameOf(toCell(at, size), size))].join(' '),
    ),
  ].join('\n');
