import { evaluate, operatorsOf } from '../../core/src/arithmetic.js';
import { explainLatin, nameLine, obstacles } from '../../core/src/latin/explain.js';
import { totalUpTo, upTo } from '../../core/src/lists.js';
import type { Clue } from '../../core/src/model.js';
import { FEW, fillingsOf, removedBy, type Telling } from '../../core/src/wording.js';
import { SIGNS } from './geometry.js';

/** The different sums, such as 2×6 and 3×4, among a cage's fillings. */
const waysOf = (clue: Clue, fillings?: number[][]): string[] => [
  ...new Set(
    fillings?.map((digits) => {
      const op = operatorsOf(clue).find((each) => evaluate(each, digits) === clue.target)!;
      return (op === '-' || op === '/' ? digits.toSorted().reverse() : digits.toSorted()).join(SIGNS[op]);
    }),
  ),
];

/** Lists the ways to make a cage, and what stands in the way of those that would spoil the step. */
function explainCage(telling: Telling, clue: Clue, spoils: (digits: number[]) => boolean): string[] {
  const { text, step } = telling;
  const { before } = step;
  const { cells } = clue;
  const cage = clue.target + SIGNS[clue.op];
  const everyDigit = upTo(before.layout.size);
  const all = fillingsOf(before, clue, (cell) => (before.values[cell] ? [before.values[cell]] : everyDigit));
  const ways = waysOf(clue, all);
  const missing: [number, number][] = [];
  for (const digits of all?.filter(spoils) ?? []) {
    if (missing.some(([cell, digit]) => digits[cells.indexOf(cell)] === digit)) continue;
    const place = cells.findIndex((cell, at) => !before.candidates(cell).includes(digits[at]));
    missing.push([cells[place], digits[place]]);
  }
  if (all && ways.length <= FEW && missing.length <= FEW) {
    const placed = cells.map((cell) => before.values[cell]).filter(Boolean);
    // A digit may be in a way to make the cage and still never reach a cell, because that way repeats a digit.
    const isKeptApart = (cell: number, digit: number): boolean =>
      cells.includes(cell) &&
      all.some((digits) => digits.includes(digit) && new Set(digits).size < digits.length) &&
      all.every((digits) => digits[cells.indexOf(cell)] !== digit);
    return [
      text(placed.length ? 'hint.waysWith' : 'hint.ways', { cage, ways, placed }),
      ...(step.removals.some(({ cell, values }) => values.some((digit) => isKeptApart(cell, digit)))
        ? [text('hint.apart')]
        : []),
      ...obstacles(telling, missing),
    ];
  }
  const values = removedBy(step);
  if (all?.every((digits) => !digits.some((digit) => values.includes(digit))))
    return [text('hint.noWay', { cage, values })];
  const live = waysOf(
    clue,
    fillingsOf(before, clue, (cell) => before.candidates(cell)),
  );
  return [text(live.length && live.length <= FEW ? 'hint.waysLeft' : 'hint.tryWays', { cage, ways: live })];
}

export function explain(telling: Telling): string[] {
  const { step, text, denies } = telling;
  const { rule, clue, stocks = [], values = [], before } = step;
  const lines = stocks.map((line) => nameLine(telling, line));
  if (rule === 'line-total') {
    const total = totalUpTo(before.layout.size);
    return [text('hint.line-total', { lines, total, covered: total - values[0] })];
  }
  if (!clue) return explainLatin(telling);
  if (rule !== 'claim')
    return explainCage(telling, clue, (digits) => digits.some((digit, place) => denies(clue.cells[place], digit)));
  const claimed = removedBy(step);
  const isClaimed = (digits: number[], digit: number): boolean =>
    clue.cells.some((member, place) => digits[place] === digit && stocks[0].cells.includes(member));
  const cage = explainCage(telling, clue, (digits) => !claimed.every((digit) => isClaimed(digits, digit)));
  return [...cage, text('hint.claim', { values: claimed, lines })];
}
