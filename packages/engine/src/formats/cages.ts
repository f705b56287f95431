// What the Calcudoku formats share: operators as others spell them, and faults told in the file's own terms.
import { type CalcudokuPuzzle, MAX_SIZE, MIN_SIZE, toOperator } from '../../../calcudoku/src/puzzle.js';
import { PuzzleError } from '../../../core/src/error.js';
import { found } from '../../../core/src/fields.js';
import { toPosition } from '../../../core/src/grid.js';
import { range } from '../../../core/src/lists.js';
import type { Operator } from '../../../core/src/model.js';
import { parsePuzzle } from '../parse.js';
import { fail, refuseVariant } from './errors.js';

/** A line of a file, with its number from 1. */
export interface Line {
  text: string;
  line: number;
  /** With the quotes and the `#` that `text` has lost, for it may be a title. */
  written?: string;
}

export const MAX_HEADINGS = 5;

/** Hears of a line that is taken for a heading, so that none goes unmentioned. */
export type PassOver = (heading: Line) => void;

export interface WrittenCage {
  /** What a message calls it. */
  name: string;
  line: number;
  /** Such as `12x`, `x12` or `12`. */
  clue: string;
  /** Numbered from 0 in reading order. */
  cells: number[];
}

/** The key of the fault that a missing cage causes. */
export const UNCAGED = 'import.uncaged';

const SPELLINGS: [RegExp, Operator][] = [
  [/^(add|addition|sum|plus)$/, '+'],
  [/^(sub|subtract|subtraction|minus|difference)$/, '-'],
  [/^(mul|mult|multiply|multiplication|times|product|[·✕])$/, '*'],
  [/^(div|divide|division|quotient|:)$/, '/'],
];

/** Undefined for what is no operator. Those of other puzzles are refused by name. */
export function operatorOf(spelling: unknown, line?: number): Operator | undefined {
  const known = toOperator(spelling);
  if (known || typeof spelling !== 'string') return known;
  const word = spelling.trim().toLowerCase();
  if (/^(%|mod|modulo|modulus)$/.test(word)) refuseVariant('Modulo cages', line);
  if (/^(\^|\*\*|pow|power|exp|exponent)$/.test(word)) refuseVariant('Power cages', line);
  return SPELLINGS.find(([pattern]) => pattern.test(word))?.[1];
}

export function checkPair(op: Operator | undefined, count: number, name: string, line?: number): void {
  if (count < 3 || (op !== '-' && op !== '/')) return;
  refuseVariant(
    `${name} has ${count} cells. ${op === '-' ? 'Subtraction' : 'Division'} cages of three or more cells`,
    line,
  );
}

export function checkSize(size: number, line?: number): void {
  if (size < MIN_SIZE || size > MAX_SIZE) fail(`The size is ${size}; Calcudoku has ${MIN_SIZE} to ${MAX_SIZE}.`, line);
}

function readClue({ name, line, clue, cells }: WrittenCage): { op: Operator; target: number } {
  const [, before = '', target, after = ''] = /^([^\d.]*)(\d+)(?:\.0+)?([^\d.]*)$/.exec(clue) ?? [];
  const spelling = (before + after).trim();
  const isBare = spelling === '' || (spelling === '=' && cells.length === 1);
  const op = target && (isBare ? '?' : operatorOf(spelling, line));
  if (!op) fail(`${name} has the clue ${found(clue)}. Expected a whole number and one of + - x / ?`, line);
  checkPair(op, cells.length, name, line);
  return { op, target: +target };
}

/** @param cellName A cell as the format writes it. */
export function assemble(size: number, written: WrittenCage[], cellName: (cell: number) => string): CalcudokuPuzzle {
  const owners: WrittenCage[] = [];
  const cages = written.map((cage) => {
    for (const cell of cage.cells) {
      if (owners[cell]) fail(`Cell ${cellName(cell)} is already in the cage on line ${owners[cell].line}.`, cage.line);
      owners[cell] = cage;
    }
    return { cells: cage.cells.map((cell) => toPosition(cell, size)), ...readClue(cage) };
  });
  const uncaged = range(size * size).find((cell) => !owners[cell]);
  if (uncaged !== undefined) throw new PuzzleError('Cell {cell} is in no cage.', UNCAGED, { cell: cellName(uncaged) });
  try {
    return parsePuzzle({ size, cages }) as CalcudokuPuzzle;
  } catch (error) {
    const cage = error instanceof PuzzleError && written[Number(/^cages\[(\d+)/.exec(error.path)?.[1])];
    if (cage) fail(cage.name + error.message.slice(error.path.length), cage.line);
    throw error;
  }
}

/** The index of each cell's cage. */
export function ownersOf({ size, cages }: CalcudokuPuzzle): number[] {
  const owners = Array<number>(size * size);
  cages.forEach(({ cells }, index) => cells.forEach(([row, col]) => (owners[row * size + col] = index)));
  return owners;
}
