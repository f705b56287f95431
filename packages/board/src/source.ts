import type { Grid } from '../../core/src/grid.js';
import type { Hint } from '../../core/src/hint.js';
import type { Work } from '../../core/src/work.js';
import type { Clock } from './clock.js';
import type { LessonStep } from './lesson.js';

/** What Check found. */
export interface Finding {
  /** The cells to mark, numbered in reading order. */
  cells: number[];
  /** How many there are of each sort of fault, by its message key. */
  counts: Record<string, number>;
}

/** What Hint found. Cells are numbered in reading order. */
export interface Advice {
  kind: Hint['kind'];
  steps: LessonStep[];
  /** The cell to select. */
  cell?: number;
  value?: number;
}

/** Where a board gets its clock and its help. What a source leaves out is worked out in the page. */
export interface Source {
  clock: Clock;
  /** The count of assists, from a source that keeps it. The board then counts none itself. */
  readonly assists?: number;
  check?(grid: Grid): Finding | Promise<Finding>;
  hint?(grid: Grid, notes: readonly number[][]): Advice | Promise<Advice>;
}

const SLICE_MS = 8;

/** Runs long work a slice at a time, so that the page stays responsive. Work no longer wanted is rejected. */
export async function inSlices<Result>(work: Work<Result>, isWanted = (): boolean => true): Promise<Result> {
  for (let sliceStart = performance.now(); ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - sliceStart > SLICE_MS) {
      await new Promise((resume) => setTimeout(resume));
      if (!isWanted()) throw new Error('Cancelled');
      sliceStart = performance.now();
    }
  }
}
