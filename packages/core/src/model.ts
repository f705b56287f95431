import { WORD } from './bits.js';
import type { Ladder } from './ladder.js';
import type { Relation } from './relation.js';

/** Values that some cells use up. */
export interface Stock {
  cells: number[];
  /** How many there are of each value, indexed by value. Without it there is one of each: no repeats. */
  copies?: number[];
}

/** `?` stands for any operator that suits the number of cells. */
export type Operator = '+' | '-' | '*' | '/' | '?';

/** Cells whose values make a target. */
export interface Clue {
  cells: number[];
  op: Operator;
  target: number;
  /** For a sum: 1 for each cell that adds and -1 for each that takes away. */
  signs?: number[];
  /** For a clue that is not arithmetic, and so has no true operator or target. `relate` makes one. */
  relation?: Relation;
}

/** A sum that nobody printed, but that follows from printed ones. */
export interface ImpliedClue extends Clue {
  /** The name of the deduction. */
  rule: string;
  from: Clue[];
}

/** A square board whose cells are numbered in reading order, and the stocks that they draw on. */
export interface Layout {
  size: number;
  /** Cells hold 1 to this. */
  maxValue: number;
  /** The cells that take a value. */
  cells: number[];
  stocks: Stock[];
  /** For each cell, the indexes of its stocks. */
  stocksAt: number[][];
  /** The same, as bits. */
  stockBits: number[];
  /** For each cell, a bit for each of its no-repeat stocks: cells that share a bit must differ. */
  rivalry: number[];
  /** Every value in every cell, as a solver holds them. */
  allCandidates: number[];
}

/** A puzzle in the engine's terms. Errors, "solved", search and deductions all read this one description. */
export interface Model {
  layout: Layout;
  /** A value for each cell, 0 where none is printed. */
  givens: number[];
  clues: Clue[];
  implied?: ImpliedClue[];
  ladder: Ladder;
}

export function range(length: number): number[] {
  const numbers = [];
  while (numbers.length < length) numbers.push(numbers.length);
  return numbers;
}

/** The values from 1 to `max`. */
export const upTo = (max: number): number[] => range(max + 1).slice(1);

export const totalUpTo = (max: number): number => (max * (max + 1)) / 2;

const runs: number[][] = [];

/** A list of one small number, -1 or more. Slicing a ready list is several times quicker than filling a new one. */
export function filled(length: number, value: number): number[] {
  const run = (runs[value + 1] ??= []);
  while (run.length < length) run.push(value);
  return run.slice(0, length);
}

export const rising = (numbers: Iterable<number>): number[] => [...numbers].sort((a, b) => a - b);

export const total = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0);

export function createLayout(size: number, maxValue: number, stocks: Stock[]): Layout {
  const squares = range(size * size);
  const stocksAt = squares.map((): number[] => []);
  const stockBits = squares.map(() => 0);
  const rivalry = squares.map(() => 0);
  stocks.forEach(({ cells, copies }, index) => {
    for (const cell of cells) {
      stocksAt[cell].push(index);
      stockBits[cell] |= 1 << index;
      if (!copies) rivalry[cell] |= 1 << index;
    }
  });
  const allCandidates: number[] = [];
  for (let left = maxValue; left > 0; left -= WORD) {
    allCandidates.push(...squares.map(() => (1 << Math.min(WORD, left)) - 1));
  }
  const cells = squares.filter((cell) => stocksAt[cell].length);
  return { size, maxValue, cells, stocks, stocksAt, stockBits, rivalry, allCandidates };
}

const NONE: number[] = [];

/** For each cell, the indexes of its clues. */
export function indexClues(clues: Clue[], { stocksAt }: Layout): number[][] {
  const cluesAt = stocksAt.map(() => NONE);
  for (let index = 0; index < clues.length; index++) {
    const alone = [index];
    for (const cell of clues[index].cells) cluesAt[cell] = cluesAt[cell] === NONE ? alone : [...cluesAt[cell], index];
  }
  return cluesAt;
}

/** The other cells that may not repeat this cell's value. */
export const rivalsOf = ({ cells, rivalry }: Layout, cell: number): number[] =>
  cells.filter((other) => other !== cell && rivalry[other] & rivalry[cell]);

/** How many of a value a stock still has, given a value (or 0) for each cell. Below 0 it is overdrawn. */
export function copiesLeft({ cells, copies }: Stock, values: readonly number[], value: number): number {
  let left = copies ? copies[value] : 1;
  for (const cell of cells) if (values[cell] === value) left--;
  return left;
}

/** The cells that share an edge with this one. */
export function neighboursOf(cell: number, size: number): number[] {
  const col = cell % size;
  return [cell - size, col ? cell - 1 : -1, col < size - 1 ? cell + 1 : -1, cell + size].filter(
    (other) => other >= 0 && other < size * size,
  );
}

/** Each pair of these cells that share an edge, in reading order. */
export const edgesAmong = (cells: number[], size: number): number[][] =>
  cells.flatMap((cell) =>
    neighboursOf(cell, size).flatMap((other) => (other > cell && cells.includes(other) ? [[cell, other]] : [])),
  );

/** Remembers what a function of the board's size returns. */
export function perSize<Result>(make: (size: number) => Result): (size: number) => Result {
  const results: Result[] = [];
  return (size) => (results[size] ??= make(size));
}
