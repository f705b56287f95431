import { bitOf, wordOf } from './bits.js';
import { sift } from './fillings.js';
import { upTo } from './lists.js';
import type { Model } from './model.js';
import { Solver } from './solver.js';
import { type Deduction, type Reason, type Removal, Trace } from './trace.js';
import type { Work } from './work.js';

/** A deduction, with the candidates as it found them and as it left them. */
export interface Step extends Reason {
  removals: Removal[];
  before: Solver;
  after: Solver;
  /** As the rule would leave them, had it not been cut down to the removals that matter here. */
  whole: Solver;
}

/** The way to one more value. */
export interface Reasoning {
  cell: number;
  value: number;
  grade: number;
  steps: Step[];
}

/** The work to spend on finding a shorter way once there is one, and again on trimming it. */
const POLISH = 60_000;

const forcedCells = ({ forced, values }: Solver): number[] => forced.filter((cell) => !values[cell]);

/** Makes some deductions again, removing only what they did. A deduction that leant on a missing one finds less. */
function replay(start: Solver, deductions: Deduction[]): Solver {
  const solver = new Solver(start.model, start);
  const trace = (solver.trace = new Trace());
  for (const { rung, index, removals } of deductions) {
    trace.allow = (cell, word) => {
      const values = removals.find((removal) => removal.cell === cell)?.values ?? [];
      return values.reduce((bits, value) => (wordOf(value) === word ? bits | bitOf(value) : bits), 0);
    };
    solver.apply(rung, index);
  }
  start.work += solver.work + 100;
  return solver;
}

/** Walks back from a cell, keeping the removals from cells that a later deduction reads. */
function bearingOn(cell: number, deductions: Deduction[]): Deduction[] {
  const read = new Set([cell]);
  const kept: Deduction[] = [];
  for (const deduction of deductions.toReversed()) {
    const removals = deduction.removals.filter((removal) => read.has(removal.cell));
    if (!removals.length) continue;
    kept.unshift({ ...deduction, removals });
    for (const other of deduction.cells) read.add(other);
  }
  return kept;
}

/** Drops each deduction that the cell can do without. */
function* needed(start: Solver, cell: number, deductions: Deduction[]): Work<Deduction[]> {
  for (let index = deductions.length - 1; index >= 0; index--) {
    yield;
    const without = bearingOn(cell, deductions.toSpliced(index, 1));
    if (replay(start, without).counts[cell] > 1) continue;
    index -= deductions.length - 1 - without.length;
    deductions = without;
  }
  return deductions;
}

/** Drops the cells, and then the values, whose removal does not matter. */
function trimmed(start: Solver, cell: number, deductions: Deduction[]): Deduction[] {
  start.work = 0;
  for (let index = deductions.length - 1; index >= 0; index--) {
    const attempt = (removals: Removal[]): void => {
      const fewer = deductions.with(index, { ...deductions[index], removals });
      if (start.work < POLISH && replay(start, fewer).counts[cell] === 1) deductions = fewer;
    };
    const { removals } = deductions[index];
    for (const removal of removals) attempt(deductions[index].removals.filter((other) => other !== removal));
    const whole = deductions;
    const valuesNow = (): Set<number> => new Set(deductions[index].removals.flatMap((removal) => removal.values));
    const values = valuesNow();
    for (const value of values.size > 12 ? [] : values) {
      attempt(
        deductions[index].removals.map((each) => ({ ...each, values: each.values.filter((other) => other !== value) })),
      );
    }
    // A long list of values reads better whole than with holes in it.
    if (valuesNow().size > 3) deductions = whole;
  }
  return deductions;
}

function toSteps(start: Solver, deductions: Deduction[]): Step[] {
  let after = start;
  return replay(start, deductions).trace!.deductions.map((deduction) => {
    const before = after;
    after = new Solver(start.model, before);
    for (const { cell, values } of deduction.removals) for (const value of values) after.strike(cell, value);
    const whole = new Solver(start.model, before);
    whole.trace = new Trace();
    whole.apply(deduction.rung, deduction.index);
    return { ...deduction, before, after, whole };
  });
}

/** Placed values alone leave the cell one choice. */
function lastValue(start: Solver, cell: number): Reasoning {
  const [value] = start.candidates(cell);
  const removals = [{ cell, values: upTo(start.layout.maxValue).filter((other) => other !== value) }];
  return {
    cell,
    value,
    grade: 0,
    steps: [{ rule: 'last-value', cells: [], removals, before: start, after: start, whole: start }],
  };
}

/** The simplest way to one more value: by the lowest grade's rules that give one, in the fewest steps found. */
export function* reasonFrom(model: Model, values: readonly number[]): Work<Reasoning | undefined> {
  const start = new Solver(model, values);
  if (start.failed) return;
  const [last] = forcedCells(start);
  if (last !== undefined) return lastValue(start, last);
  // Sifted once here, and not again in every replay.
  start.clues.forEach((_, index) => sift(start, index));

  for (const [grade, rungs] of model.ladder.grades.entries()) {
    const solver = new Solver(model, start);
    const { deductions } = (solver.trace = new Trace());
    while (!solver.failed && !forcedCells(solver).length && rungs.some((rung) => solver.sweep(rung))) yield;
    if (!forcedCells(solver).length) continue;
    // Another rule may reach another cell sooner.
    for (const rung of rungs) solver.sweep(rung);
    if (solver.failed) return;

    const ways = forcedCells(solver).map((cell) => ({ cell, deductions: bearingOn(cell, deductions) }));
    let [best] = ways.sort((a, b) => a.deductions.length - b.deductions.length);
    start.work = 0;
    for (const { cell, deductions } of ways) {
      const fewest = yield* needed(start, cell, deductions);
      if (fewest.length < best.deductions.length) best = { cell, deductions: fewest };
      if (best.deductions.length === 1 || start.work > POLISH) break;
    }
    const steps = toSteps(start, trimmed(start, best.cell, best.deductions));
    return { cell: best.cell, value: solver.candidates(best.cell)[0], grade, steps };
  }
}
