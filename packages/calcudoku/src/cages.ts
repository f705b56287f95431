import { evaluate } from '../../core/src/arithmetic.js';
import type { Order } from '../../core/src/generate.js';
import { neighboursOf } from '../../core/src/grid.js';
import { latinLayout } from '../../core/src/latin/layout.js';
import { perSize } from '../../core/src/layout.js';
import { range } from '../../core/src/lists.js';
import type { Clue, Operator } from '../../core/src/model.js';
import { tableOf } from '../../core/src/tables.js';

const MAX_CAGE = 5;

export const neighbours: (size: number) => number[][] = perSize((size) =>
  range(size * size).map((cell) => neighboursOf(cell, size)),
);

/** Cuts a region into dominoes, and folds each cell left over into a neighbour. Undefined if one has nowhere to go. */
export function cut(region: number[], { size, random }: Order): number[][] | undefined {
  const around = neighbours(size);
  const free: number[] = [];
  // Undefined outside the region.
  const cageAt = Array<number[] | undefined>(size * size);
  const cages: number[][] = [];
  const cells = random.shuffled(region);
  for (const cell of cells) cageAt[cell] = free;

  // The first round joins free cells only. The second takes the smallest cage that there is.
  for (let limit = 1; limit <= MAX_CAGE; limit += MAX_CAGE - 1) {
    for (const cell of cells) {
      if (cageAt[cell] !== free) continue;
      const others = around[cell];
      let best = -1;
      for (let turn = random.below(12), left = others.length, smallest = limit; left--; turn++) {
        const other = others[turn % others.length];
        const length = cageAt[other]?.length ?? limit;
        if (length >= smallest) continue;
        best = other;
        smallest = length;
      }
      if (best < 0) {
        if (limit > 1) return;
      } else if (cageAt[best] === free) cages.push((cageAt[cell] = cageAt[best] = [best, cell]));
      else (cageAt[cell] = cageAt[best]!).push(cell);
    }
  }
  return cages;
}

/** Whether a new domino lies level with another that has the same digits: swapping both would be a second solution. */
export function hasTwins(pieces: number[][], cages: Clue[], solution: number[], size: number): boolean {
  const { rivalry } = latinLayout(size);
  const signature = (cells: number[]): number =>
    cells.length === 2
      ? (rivalry[cells[0]] ^ rivalry[cells[1]]) * 1024 + (1 << solution[cells[0]]) + (1 << solution[cells[1]])
      : 0;
  const seen = cages.map(({ cells }) => signature(cells));
  for (const cells of pieces) {
    const own = signature(cells);
    if (own && seen.includes(own)) return true;
    seen.push(own);
  }
  return false;
}

/** How much a clue is wanted, given how many fillings it has. */
export type Taste = (fillings: number) => number;

export const telling: Taste = (fillings) => 1 / (fillings * fillings);
export const guarded: Taste = (fillings) => fillings * fillings * fillings;

/** The two that suit any cage come first. */
export const OPERATORS: Operator[] = ['+', '*', '-', '/'];

/** Few pairs divide, and larger cages cannot subtract or divide, so those two get a start. */
const HEAD_START = [1, 1, 2, 4];

/**
 * Adds a cage for each piece, with a clue that its digits make. An operator that the puzzle has few of is likelier,
 * for an even mix.
 * @param operators Indexes into `OPERATORS`.
 */
export function deal(
  cages: Clue[],
  pieces: number[][],
  solution: number[],
  operators: number[],
  taste: Taste,
  { size, random }: Order,
): void {
  const layout = latinLayout(size);
  const used = [1, 1, 1, 1];
  for (const { op } of cages) used[OPERATORS.indexOf(op)]++;
  for (const cells of pieces) {
    const digits = cells.map((cell) => solution[cell]);
    let chosen = 0;
    let total = 0;
    const place = cages.length;
    for (const index of operators) {
      if (index > 1 && cells.length > 2) break;
      const op = OPERATORS[index];
      const result = evaluate(op, digits);
      const clue = { cells, op, target: result | 0 };
      if (clue.target !== result) continue;
      const weight = (HEAD_START[index] * taste(tableOf(layout, clue)!.length)) / (used[index] * used[index]);
      total += weight;
      if (random.below(1024) * total >= weight * 1024) continue;
      cages[place] = clue;
      chosen = index;
    }
    used[chosen]++;
  }
}
