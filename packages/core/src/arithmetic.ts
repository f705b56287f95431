import { filled } from './lists.js';
import type { Clue, Operator } from './model.js';

/** The operators that a clue may be using. */
export const operatorsOf = ({ op, cells }: Clue): Operator[] =>
  op !== '?' ? [op] : cells.length === 2 ? ['+', '*', '-', '/'] : ['+', '*'];

/** What some values make. A difference or quotient takes the larger first. */
export function evaluate(op: Operator, values: number[], signs?: number[]): number {
  const first = values[0];
  const second = values[1];
  if (op === '-') return Math.abs(first - second);
  if (op === '/') return first > second ? first / second : second / first;
  let result = op === '*' ? 1 : 0;
  for (let index = 0; index < values.length; index++) {
    result = op === '*' ? result * values[index] : result + values[index] * (signs ? signs[index] : 1);
  }
  return result;
}

export const isMet = (clue: Clue, values: number[]): boolean =>
  clue.relation?.test(values) ?? operatorsOf(clue).some((op) => evaluate(op, values, clue.signs) === clue.target);

/**
 * Visits each way to make a clue, with one of its options in each cell and different values in rival cells.
 * A hidden operator may visit a filling once for each operator that makes it. Returns the work done.
 */
export function eachFilling(
  clue: Clue,
  rivalry: number[],
  options: number[][],
  visit: (values: number[]) => void,
): number {
  const { cells, signs, target } = clue;
  const last = cells.length - 1;
  const values = cells.map(() => 0);
  let work = 0;

  // The least and the most that the cells after each one can add.
  const least = values.slice();
  const most = values.slice();
  for (let index = last; index > 0; index--) {
    const low = options[index][0];
    const high = options[index][options[index].length - 1];
    const adds = !signs || signs[index] > 0;
    least[index - 1] = least[index] + (adds ? low : -high);
    most[index - 1] = most[index] + (adds ? high : -low);
  }

  const put = (index: number, value: number): boolean => {
    for (let earlier = 0; earlier < index; earlier++) {
      if (values[earlier] === value && rivalry[cells[earlier]] & rivalry[cells[index]]) return false;
    }
    values[index] = value;
    return true;
  };

  const fitsLast = filled((options[last].at(-1) ?? 0) + 1, 0);
  for (const value of options[last]) fitsLast[value] = 1;

  const fill = (op: Operator, index: number, rest: number): void => {
    const sign = signs ? signs[index] : 1;
    const isPair = op === '-' || op === '/';
    if (index === last && !isPair) {
      const value = rest * sign;
      if (value > 0 && value < fitsLast.length && fitsLast[value] && put(last, value)) visit(values);
      return;
    }
    work += options[index].length;
    for (const value of options[index]) {
      const next = op === '*' ? Math.floor(rest / value) : rest - value * sign;
      const isHopeless = op === '*' ? next * value !== rest : !isPair && (next < least[index] || next > most[index]);
      if (isHopeless || !put(index, value)) continue;
      if (index < last) fill(op, index + 1, next);
      else if (clue.relation?.test(values) ?? evaluate(op, values) === target) visit(values);
    }
  };
  for (const op of operatorsOf(clue)) fill(op, 0, target);
  return work;
}
