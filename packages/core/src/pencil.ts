import { rising } from './lists.js';
import type { Step } from './reasoning.js';
import { ruledOut, saysWhatIsLeft } from './wording.js';

/** What a hint has said of one cell so far. The board draws it, and nothing that the words have not said. */
export interface Pencilled {
  cell: number;
  values: number[];
  /** Whether the cell must be one of the values. Otherwise it cannot be any of them. */
  isLeft: boolean;
}

/** These rules open by saying what their cells can hold. */
const RULES_OF_CANDIDATES = ['set', 'chain'];

/** Adds what a step says to what the steps before it have said. */
export function pencil(earlier: Pencilled[], step: Step): Pencilled[] {
  const byCell = new Map(earlier.map((each) => [each.cell, each]));
  const leave = (cell: number): unknown =>
    byCell.set(cell, { cell, values: step.after.candidates(cell), isLeft: true });
  if (RULES_OF_CANDIDATES.includes(step.rule)) step.cells.forEach(leave);
  for (const { cell } of step.removals) {
    const { values = [], isLeft } = byCell.get(cell) ?? {};
    if (isLeft || saysWhatIsLeft(step)) leave(cell);
    else byCell.set(cell, { cell, values: rising(new Set([...values, ...ruledOut(step, cell)])), isLeft: false });
  }
  return [...byCell.values()];
}
