import { WORD } from './bits.js';
import { range } from './lists.js';

/** Values that some cells use up. */
export interface Stock {
  cells: number[];
  /** How many there are of each value, indexed by value. Without it there is one of each: no repeats. */
  copies?: number[];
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

/** The other cells that may not repeat this cell's value. */
export const rivalsOf = ({ cells, rivalry }: Layout, cell: number): number[] =>
  cells.filter((other) => other !== cell && rivalry[other] & rivalry[cell]);

/** How many of a value a stock still has, given a value (or 0) for each cell. Below 0 it is overdrawn. */
export function copiesLeft({ cells, copies }: Stock, values: readonly number[], value: number): number {
  let left = copies ? copies[value] : 1;
  for (const cell of cells) if (values[cell] === value) left--;
  return left;
}

/** Remembers what a function of the board's size returns. */
export function perSize<Result>(make: (size: number) => Result): (size: number) => Result {
  const results: Result[] = [];
  return (size) => (results[size] ??= make(size));
}
