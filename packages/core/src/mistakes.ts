import type { Model } from './model.js';
import { type Found, search } from './search.js';
import type { Work } from './work.js';

/** A player is waiting, so a question that takes more than this goes unanswered. */
const BUDGET = 20_000_000;

const answers = new WeakMap<Model, Found>();

const enteredCells = ({ layout, givens }: Model, values: readonly number[]): number[] =>
  layout.cells.filter((cell) => values[cell] && !givens[cell]);

/** The first two ways to finish a board. Those from the givens are searched for once. */
export function* solutionsOf(model: Model, values: readonly number[] = model.givens): Work<Found> {
  const found = (values === model.givens && answers.get(model)) || (yield* search(model, values, { budget: BUDGET }));
  if (values === model.givens) answers.set(model, found);
  return found;
}

/** A solution that agrees with these values: null if there is none, undefined if that is too hard to say. */
export function* completionOf(model: Model, values: readonly number[]): Work<number[] | null | undefined> {
  const { solutions, complete } = yield* solutionsOf(model);
  const known = solutions.find((solution) => values.every((value, cell) => !value || value === solution[cell]));
  if (known || complete) return known ?? null;
  const found = yield* search(model, values, { limit: 1, budget: BUDGET / 10 });
  return found.solutions[0] ?? (found.complete ? null : undefined);
}

/** The cells whose value no solution has there. A puzzle with no solution is its own mistake, not the player's. */
export function* findMistakes(model: Model, values: readonly number[]): Work<number[]> {
  const { givens } = model;
  const entered = enteredCells(model, values);
  const mistakes: number[] = [];
  if (!entered.length || !(yield* solutionsOf(model)).solutions.length || (yield* completionOf(model, values))) {
    return mistakes;
  }
  for (const cell of entered) {
    const alone = givens.map((given, index) => (index === cell ? values[cell] : given));
    if ((yield* completionOf(model, alone)) === null) mistakes.push(cell);
  }
  return mistakes;
}

export interface Nearest {
  /** Absent if the puzzle has none, or none was found. */
  solution?: number[];
  /** The entries that no solution has as well as those kept before them. */
  clashes: number[];
}

/** A solution that keeps the player's entries, or else each one that fits with those before it. */
export function* nearestSolution(model: Model, values: readonly number[]): Work<Nearest> {
  let [solution] = (yield* solutionsOf(model)).solutions;
  const whole = yield* completionOf(model, values);
  const clashes: number[] = [];
  if (whole || !solution) return { solution: whole ?? undefined, clashes };
  const kept = [...model.givens];
  for (const cell of enteredCells(model, values)) {
    kept[cell] = values[cell];
    const found = yield* completionOf(model, kept);
    if (found) solution = found;
    else kept[cell] = 0;
    if (found === null) clashes.push(cell);
  }
  return { solution, clashes };
}
