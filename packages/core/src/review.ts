import { evaluate, isMet } from './arithmetic.js';
import { copiesLeft } from './layout.js';
import type { Clue, Model } from './model.js';

/** `exceeded` is unfinished, but already too large a sum, or a product that is no factor of its target. */
export type ClueState = 'open' | 'met' | 'missed' | 'exceeded';

export interface Review {
  /** Cells whose value one of their stocks has too often. */
  repeated: number[];
  /** One for each of the model's clues. */
  clues: ClueState[];
  /** How many cells are empty. */
  open: number;
  solved: boolean;
}

function stateOf(clue: Clue, values: readonly number[]): ClueState {
  const { cells, op, target } = clue;
  const placed = cells.map((cell) => values[cell]).filter(Boolean);
  const empty = cells.length - placed.length;
  if (!empty) return isMet(clue, placed) ? 'met' : 'missed';
  const sofar = evaluate(op, placed);
  return (op === '+' && sofar + empty > target) || (op === '*' && target % sofar) ? 'exceeded' : 'open';
}

/** Scores a board against the rules alone, never against an answer. */
export function review({ layout, clues }: Model, values: readonly number[]): Review {
  const repeated = layout.cells.filter(
    (cell) =>
      values[cell] && layout.stocksAt[cell].some((index) => copiesLeft(layout.stocks[index], values, values[cell]) < 0),
  );
  const states = clues.map((clue) => stateOf(clue, values));
  const open = layout.cells.filter((cell) => !values[cell]).length;
  return {
    repeated,
    clues: states,
    open,
    solved: !open && !repeated.length && states.every((state) => state === 'met'),
  };
}
