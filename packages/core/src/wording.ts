import { eachFilling } from './arithmetic.js';
import { toPosition } from './grid.js';
import { rising } from './lists.js';
import type { Translate } from './messages.js';
import type { Clue } from './model.js';
import type { Step } from './reasoning.js';
import type { Solver } from './solver.js';

/** What a puzzle has to hand when it puts a step into words. */
export interface Telling {
  step: Step;
  text: Translate;
  /** Names a cell. */
  name(cell: number): string;
  /** Whether the step goes on to say that a cell cannot have a value, outright or by saying what it must have. */
  denies(cell: number, value: number): boolean;
  /** The cells to light. Add any that the words lean on. */
  lit: number[];
}

/** More ways than this to make a clue are too many for a sentence. */
export const FEW = 4;

export function nameCell(text: Translate, size: number, cell: number): string {
  const [row, column] = toPosition(cell, size);
  return text('hint.cell', { row: row + 1, column: column + 1 });
}

export const capitalised = (sentence: string): string => sentence.charAt(0).toUpperCase() + sentence.slice(1);

/** The fillings of a clue, given each cell's options. Undefined if there may be too many to list while a player waits. */
export function fillingsOf(
  { layout }: Solver,
  clue: Clue,
  optionsOf: (cell: number) => number[],
): number[][] | undefined {
  const options = clue.cells.map(optionsOf);
  if (options.reduce((count, { length }) => count * length, 1) > 7000) return;
  const fillings: number[][] = [];
  eachFilling(clue, layout.rivalry, options, (values) => fillings.push([...values]));
  return fillings;
}

/** Writes rising values with each long run as a range. */
function inRuns(text: Translate, values: number[]): (string | number)[] {
  const runs: number[][] = [];
  for (const value of values) {
    if (runs.at(-1)?.at(-1) === value - 1) runs.at(-1)!.push(value);
    else runs.push([value]);
  }
  return runs.flatMap<string | number>((run) =>
    run.length > 3 ? text('hint.range', { from: run[0], to: run.at(-1)! }) : run,
  );
}

/** Whether a step is better said by the values that it leaves than by those that it removes. */
export const saysWhatIsLeft = ({ removals, after, whole }: Step): boolean =>
  removals.every(({ cell }) => whole.counts[cell] >= after.counts[cell]) &&
  removals.reduce((longer, { cell, values }) => longer + after.counts[cell] - values.length, 0) <= 0;

/** Every value that a step removes, in rising order. */
export const removedBy = ({ removals }: Step): number[] => rising(new Set(removals.flatMap(({ values }) => values)));

/** The values that a step says a cell cannot be. It may have lost some of them before. */
export const ruledOut = (step: Step, cell: number): number[] =>
  removedBy(step).filter((value) => !step.after.candidates(cell).includes(value));

/** What follows from a step. Cells that fare alike are spoken of together. */
export function conclude({ step, text, name }: Telling): string {
  const { removals, after } = step;
  const isLeft = saysWhatIsLeft(step);
  const lists = removals.map(({ cell }) => (isLeft ? after.candidates(cell) : ruledOut(step, cell)));
  const areAlike = lists.length > 1 && lists.every((values) => `${values}` === `${lists[0]}`);
  const facts = (areAlike ? [lists[0]] : lists).map((values, index) =>
    text(isLeft ? 'hint.is' : 'hint.isNot', {
      where: areAlike ? text('hint.marked') : name(removals[index].cell),
      values: inRuns(text, values),
    }),
  );
  return text('hint.so', { facts });
}
