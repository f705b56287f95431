import type { Point } from './geometry.js';
import { type Grid, type Position, toGrid, toPosition, toValues } from './grid.js';
import type { Operator } from './model.js';

// Edits take and return a puzzle's own JSON, unchecked: a clue not yet typed is 0. None alters its input.
// A `solution` is a value for each cell in reading order, and is passed only when it is whole.

/** A place on the board that takes a number. */
export interface Spot<Puzzle> {
  /** Its middle, measured in cells. */
  at: Point;
  /** How tall it is, if it is not as tall as it is wide. */
  height?: number;
  /** Where it is, in words. */
  name: string;
  /** What it holds, in words; empty for nothing. */
  holds: string;
  /** The cells that its number speaks of. */
  cells: number[];
  max: number;
  /** The puzzle with this number here; 0 erases. */
  write(value: number): Puzzle;
  /** The puzzle with the number that a solution makes here. */
  derive(solution: number[]): Puzzle;
  /** The puzzle with this operator here, or nothing if it does not suit. */
  sign?(op: Operator, solution?: number[]): Puzzle | undefined;
}

/** One way of editing on the board. */
export interface Tool<Puzzle> {
  name: string;
  help: string;
  /** How wide each spot is, in cells. */
  width: number;
  round?: boolean;
  spots(puzzle: Puzzle): Spot<Puzzle>[];
  /** The operators that its clues take, each with its sign and its name. */
  operators?: [op: Operator, sign: string, name: string][];
  /** The operator that a typed character stands for. */
  readOperator?(typed: string): Operator | undefined;
  /** For a tool that draws regions, whose spots are the cells: the puzzle in which these joined cells are one. */
  enclose?(puzzle: Puzzle, cells: number[], solution?: number[]): Puzzle;
}

/** A part of a puzzle that is not on its board, typed as a line of digits. */
export interface Tray<Puzzle> {
  name: string;
  read(puzzle: Puzzle): number[];
  write(puzzle: Puzzle, digits: number[]): Puzzle;
}

/** What a draft still lacks, and where. */
export interface Gap {
  text: string;
  cells: number[];
}

/** How a kind of puzzle is drawn by hand. */
export interface Editing<Puzzle> {
  sizes: number[];
  blank(size: number): Puzzle;
  tools: Tool<Puzzle>[];
  tray?: Tray<Puzzle>;
  missing(puzzle: Puzzle): Gap[];
  /** The puzzle with every clue made to fit a solution. */
  workOut(puzzle: Puzzle, solution: number[]): Puzzle;
  /** For a kind in which a given changes something else too: the puzzle `after` that edit, put right. */
  afterGiven?(before: Puzzle, after: Puzzle, cell: number): Puzzle;
}

export const positionName = ([row, col]: Position): string => `row ${row + 1} column ${col + 1}`;

export const placeName = (cell: number, size: number): string => positionName(toPosition(cell, size));

export const counted = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

export const withValue = (grid: Grid | undefined, size: number, cell: number, value: number): Grid =>
  toGrid(toValues(grid, size).with(cell, value), size);
