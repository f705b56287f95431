import { filled, range } from './lists.js';

/** Rows of values, with 0 for an empty or gray square. */
export type Grid = number[][];

/** `[row, col]`, counted from 0. */
export type Position = [number, number];

export const toGrid = (values: readonly number[], size: number): Grid =>
  range(size).map((row) => values.slice(row * size, (row + 1) * size));

export const toPosition = (cell: number, size: number): Position => [Math.floor(cell / size), cell % size];

export const toCell = (position: Position, size: number): number => position[0] * size + position[1];

/** A value for each cell in reading order; all 0 where there is no grid. */
export const toValues = (grid: Grid | undefined, size: number): number[] =>
  grid ? ([] as number[]).concat(...grid) : filled(size * size, 0);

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
