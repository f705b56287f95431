import { range, totalUpTo } from '../../core/src/lists.js';
import type { Clue, ImpliedClue } from '../../core/src/model.js';

/** Takes some circles away from a sum. What is left is a clue about the cells that do not cancel. */
function subtract(rule: string, whole: Clue, circles: Clue[], from: Clue[]): ImpliedClue {
  const weights: number[] = [];
  let { target } = whole;
  for (const cell of whole.cells) weights[cell] = 1;
  for (const circle of circles) {
    target -= circle.target;
    for (const cell of circle.cells) weights[cell] = (weights[cell] ?? 0) - 1;
  }
  const cells: number[] = [];
  weights.forEach((weight, cell) => weight && cells.push(cell));
  return { cells, op: '+', target, signs: cells.map((cell) => weights[cell]), rule, from };
}

/** Circles that share no cell, packed from the first onwards. */
function packing(circles: Clue[]): Clue[] {
  const covered: boolean[] = [];
  return circles.filter(
    ({ cells }) => !cells.some((cell) => covered[cell]) && cells.every((cell) => (covered[cell] = true)),
  );
}

/** What follows from comparing neighbouring circles, and from taking circles away from the grid's total. */
export function impliedClues(circles: Clue[], size: number): ImpliedClue[] {
  const implied: ImpliedClue[] = [];
  for (const first of circles) {
    for (const second of circles) {
      const apart = second.cells[0] - first.cells[0];
      if (apart !== 1 && apart !== size) continue;
      const [larger, smaller] = first.target < second.target ? [second, first] : [first, second];
      implied.push(subtract('overlap', larger, [smaller], [larger, smaller]));
    }
  }
  const count = size * size;
  const grid: Clue = { cells: range(count), op: '+', target: totalUpTo(count) };
  const byColumn = (a: Clue, b: Clue): number => (b.cells[0] % size) - (a.cells[0] % size);
  const fromTopRight = circles.toSorted(byColumn);
  const groups = [circles, fromTopRight].flatMap((order) => {
    const packed = packing(order);
    // The circle in the far corner overlaps the packing by one cell, and leaves fewer cells than it does.
    const far = order.at(-1);
    const overlap = packed.flatMap(({ cells }) => cells).filter((cell) => far?.cells.includes(cell));
    return [packed, packing(order.toReversed()), ...(overlap.length === 1 ? [[...packed, far!]] : [])];
  });
  for (const group of groups) {
    const rest = subtract('total', grid, group, group);
    if (rest.cells.length && rest.cells.length < 2 * size) implied.push(rest);
  }
  return implied;
}
