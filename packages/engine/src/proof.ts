import { positionName } from '../../core/src/editing.js';
import { DIFFICULTIES, type Difficulty } from '../../core/src/grade.js';
import { type Grid, type Position, toGrid, toPosition, toValues } from '../../core/src/grid.js';
import type { Model } from '../../core/src/model.js';
import { differingCells, repair } from '../../core/src/proof/ambiguity.js';
import { findConflict, type Statement } from '../../core/src/proof/conflict.js';
import { findFootholds } from '../../core/src/proof/foothold.js';
import { climbWithTechniques } from '../../core/src/proof/techniques.js';
import { review } from '../../core/src/review.js';
import { DEFAULT_BUDGET, type Found, search } from '../../core/src/search.js';
import { drain, type Work } from '../../core/src/work.js';
import { kindOf, type Puzzle } from './kinds.js';
import { parsePuzzle } from './parse.js';

export interface ProofOptions {
  /** How many solutions to count at most: `DEFAULT_CAP` unless set. */
  cap?: number;
  budget?: number;
  /** The solution that suggested givens should lead to, if it is one. */
  intended?: Grid;
}

/** A clue, a given or the cards, as the author wrote it. */
export interface Culprit {
  /** Its place in the JSON that `parsePuzzle` returns. */
  path: string;
  /** Such as "the 12× cage at row 2 column 3". */
  name: string;
  cells: Position[];
  /** The number that would make the puzzle work, where just one would. */
  fix?: number;
}

/** Further givens, and the puzzle with them. */
export interface Repair {
  givens: { cell: Position; value: number }[];
  puzzle: Puzzle;
  solution: Grid;
}

export interface Unique {
  status: 'unique';
  solution: Grid;
  difficulty: Difficulty | null;
  /** The rules that it takes, each used only where the easier ones are stuck. */
  techniques: string[];
  /** Where the ladder stops, if it does not finish. */
  stop?: { grid: Grid; open: Position[] };
  /** With `stop`, a few givens with which the ladder finishes. It is missing only if the budget ran out. */
  repair?: Repair;
}

export interface Multiple {
  status: 'multiple';
  count: number;
  /** Whether there may be more than `count`. */
  capped: boolean;
  differ: Position[];
  /** A small set of givens that leaves one solution. It is missing only if the budget ran out. */
  repair?: Repair;
}

export interface None {
  status: 'none';
  /** A small set that cannot all hold. */
  conflict: Culprit[];
  /** Those without which the rest can be solved. A lone typo is one of these. */
  suspects: Culprit[];
}

export type Proof = Unique | Multiple | None | { status: 'unknown' };

export const DEFAULT_CAP = 100;

/** A proof asks many smaller questions, and each gets this share of the budget. */
const SHARE = 1 / 200;

function* proveMultiple(
  puzzle: Puzzle,
  model: Model,
  found: Found,
  { cap, budget, intended }: ProofOptions,
): Work<Multiple> {
  const { size } = model.layout;
  const differ = (yield* differingCells(model, found, budget! * SHARE)).map((cell) => toPosition(cell, size));
  const count = Math.min(found.solutions.length, cap!);
  const result: Multiple = {
    status: 'multiple',
    count,
    capped: !found.complete || count < found.solutions.length,
    differ,
  };
  const wanted = intended?.flat();
  const isSolution =
    wanted && review(model, wanted).solved && model.givens.every((given, cell) => !given || given === wanted[cell]);
  const mended = yield* repair(
    model,
    found,
    { limit: DEFAULT_CAP, budget: budget! / 4 },
    isSolution ? wanted : undefined,
  );
  return mended ? { ...result, repair: repairWith(puzzle, size, mended.cells, mended.solution) } : result;
}

function repairWith(puzzle: Puzzle, size: number, cells: number[], solution: number[]): Repair {
  const givens = cells.map((cell) => ({ cell: toPosition(cell, size), value: solution[cell] }));
  const grid = toGrid(toValues(puzzle.givens, size), size);
  for (const { cell, value } of givens) grid[cell[0]][cell[1]] = value;
  const repaired = kindOf(puzzle).withGivens?.(puzzle, grid) ?? { ...puzzle, givens: grid };
  return { givens, puzzle: parsePuzzle(repaired), solution: toGrid(solution, size) };
}

function* proveNone(puzzle: Puzzle, model: Model, budget: number): Work<None> {
  const { statements, suspects } = yield* findConflict(model, budget * SHARE);
  const toCulprit = ({ cells, clue, stock, fix }: Statement): Culprit => {
    const positions = cells.map((cell) => toPosition(cell, model.layout.size));
    const [row, col] = positions[0];
    const kind = kindOf(puzzle);
    const { path, name } = clue
      ? kind.locateClue(puzzle, model.clues.indexOf(clue))
      : stock
        ? { path: 'cards', name: 'the cards' }
        : { path: `givens[${row}][${col}]`, name: `the given ${model.givens[cells[0]]}` };
    return {
      path,
      name: stock ? name : `${name} at ${positionName(positions[0])}`,
      cells: positions,
      ...(fix && { fix }),
    };
  };
  return { status: 'none', conflict: statements.map(toCulprit), suspects: suspects.map(toCulprit) };
}

/** `proof`, as work that can pause. */
export function* proving(
  input: Puzzle | string,
  { cap = DEFAULT_CAP, budget = DEFAULT_BUDGET, intended }: ProofOptions = {},
): Work<Proof> {
  const puzzle = parsePuzzle(input);
  const model = kindOf(puzzle).describe(puzzle);
  const { size, cells } = model.layout;
  const { solver, grade, rules: techniques } = climbWithTechniques(model);
  const reached = toGrid(solver.values, size);
  // Deductions that finish the board have shown that there is no other way.
  if (grade >= 0) return { status: 'unique', solution: reached, difficulty: DIFFICULTIES[grade], techniques };
  yield;
  const found = yield* search(model, model.givens, { limit: Math.max(cap, 1) + 1, budget });
  if (found.status === 'multiple') return yield* proveMultiple(puzzle, model, found, { cap, budget, intended });
  if (found.status === 'none') return yield* proveNone(puzzle, model, budget);
  if (found.status === 'unknown') return { status: 'unknown' };
  const open = cells.filter((cell) => !solver.values[cell]).map((cell) => toPosition(cell, size));
  const [solution] = found.solutions;
  const footholds = yield* findFootholds(solver, solution, budget);
  return {
    status: 'unique',
    solution: toGrid(solution, size),
    difficulty: null,
    techniques,
    stop: { grid: reached, open },
    ...(footholds && { repair: repairWith(puzzle, size, footholds, solution) }),
  };
}

/** Says whether a puzzle is sound and, if it is not, where to look. */
export const proof = (puzzle: Puzzle | string, options?: ProofOptions): Proof => drain(proving(puzzle, options));
