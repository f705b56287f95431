import { createLadder } from './ladder.js';
import { createLayout } from './layout.js';
import type { Clue, Model } from './model.js';
import { combinations } from './rules/combinations.js';
import { search } from './search.js';
import { drain } from './work.js';

/** Small enough to run within a keystroke. A digit that it cannot rule out counts as fitting. */
const BUDGET = 200_000;

const ladder = createLadder([], [combinations]);
const verdicts = new WeakMap<Clue, Map<number, boolean>>();

/** Whether no filling of a clue, taken by itself, puts this value in this cell. */
export function isMisfit({ layout, givens }: Model, clue: Clue, cell: number, value: number): boolean {
  const known = verdicts.get(clue) ?? new Map<number, boolean>();
  const key = cell * (layout.maxValue + 1) + value;
  if (!known.has(key)) {
    const stocks = layout.stocks.map((stock) => ({
      ...stock,
      cells: stock.cells.filter((member) => clue.cells.includes(member)),
    }));
    const alone: Model = {
      layout: createLayout(layout.size, layout.maxValue, stocks),
      givens: givens.map((_, index) => (index === cell ? value : 0)),
      clues: [clue],
      ladder,
    };
    const { status } = drain(search(alone, alone.givens, { limit: 1, budget: BUDGET }));
    verdicts.set(clue, known.set(key, status === 'none'));
  }
  return known.get(key)!;
}
