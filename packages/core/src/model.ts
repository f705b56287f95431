import type { Ladder } from './ladder.js';
import type { Layout } from './layout.js';
import type { Relation } from './relation.js';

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

/** A puzzle in the engine's terms. Errors, "solved", search and deductions all read this one description. */
export interface Model {
  layout: Layout;
  /** A value for each cell, 0 where none is printed. */
  givens: number[];
  clues: Clue[];
  implied?: ImpliedClue[];
  ladder: Ladder;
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
