import { within } from '../../core/src/error.js';
import { readGrid } from '../../core/src/fields.js';
import { DIFFICULTIES, type Difficulty } from '../../core/src/grade.js';
import { type Grid, type Position, toPosition } from '../../core/src/grid.js';
import { hintMessages } from '../../core/src/hint-messages.js';
import { findHint, type Hint as CoreHint, type Tutor } from '../../core/src/hint.js';
import { translator } from '../../core/src/messages.js';
import { drain } from '../../core/src/work.js';
import { workedSolution } from '../../core/src/worked-solution.js';
import { kindOf, type Puzzle } from './kinds.js';
import { parsePuzzle } from './parse.js';

export interface HintStep {
  rule: string;
  text: string;
  /** The cells that the step draws a conclusion about. */
  marked: Position[];
  /** The cells that justify it. */
  lit: Position[];
  /** The values that it rules out. */
  removals: { cell: Position; values: number[] }[];
}

/** `rule` is that of the last step, and `text` is all the steps' sentences. */
export type Hint = { rule: string; text: string; steps: HintStep[] } & (
  { kind: 'step'; cell: Position; value: number; difficulty: Difficulty } | { kind: 'mistake' | 'stuck' | 'solved' }
);

export function tutorFor(input: Puzzle | string): Tutor {
  const puzzle = parsePuzzle(input);
  const kind = kindOf(puzzle);
  return { kind, model: kind.describe(puzzle), text: translator({ ...hintMessages, ...kind.hintMessages }) };
}

function withPositions(found: CoreHint, size: number): Hint {
  const at = (cell: number): Position => toPosition(cell, size);
  const steps = found.steps.map(({ rule, text, marked, lit, removals }) => ({
    rule,
    text,
    marked: marked.map(at),
    lit: lit.map(at),
    removals: removals.map(({ cell, values }) => ({ cell: at(cell), values })),
  }));
  const told = { rule: steps.at(-1)!.rule, text: steps.map(({ text }) => text).join(' '), steps };
  return found.kind === 'step'
    ? { kind: 'step', cell: at(found.cell), value: found.value, difficulty: DIFFICULTIES[found.grade], ...told }
    : { kind: found.kind, ...told };
}

/** The simplest next step from a position, or the mistake that comes first. The grid may leave out the givens. */
export function hint(puzzle: Puzzle | string, grid?: Grid): Hint {
  const tutor = tutorFor(puzzle);
  const { layout, givens } = tutor.model;
  const entries = grid ? within('grid', grid, (rows) => readGrid(rows, layout.size, layout.maxValue)).flat() : givens;
  const values = givens.map((given, cell) => given || (layout.cells.includes(cell) ? entries[cell] : 0));
  return withPositions(drain(findHint(tutor, values)), layout.size);
}

/** The worked solution: a hint for each cell in turn. It ends with one that is `stuck` if logic stops short. */
export function explain(puzzle: Puzzle | string): Hint[] {
  const tutor = tutorFor(puzzle);
  return drain(workedSolution(tutor)).map((found) => withPositions(found, tutor.model.layout.size));
}
