import { decodeGivens, type Next, times } from '../../core/src/code.js';
import { encodeGivens } from '../../core/src/encode.js';
import { type Position, toCell, toPosition } from '../../core/src/grid.js';
import type { Fields } from '../../core/src/kind.js';
import type { CalcudokuPuzzle } from './puzzle.js';

/** Published codes depend on this order. */
const OPERATORS = '+*-/?';

/** The size; for each cell, 0 to open a cage or how many cages back its own was opened; the clues; the givens. */
export function encode({ size, cages, givens }: CalcudokuPuzzle): number[] {
  const cageAt: number[] = [];
  cages.forEach(({ cells }, index) => cells.forEach((position) => (cageAt[toCell(position, size)] = index)));
  let opened = 0;
  const links = cageAt.map((index) => {
    const back = opened - index;
    if (!back) opened++;
    return back;
  });
  const clues = cages.flatMap(({ op, target }) => (op ? [OPERATORS.indexOf(op), target] : [target]));
  return [size, ...links, ...clues, ...encodeGivens(givens)];
}

export function decode(next: Next): Fields {
  const size = next();
  const pieces: Position[][] = [];
  times(size * size, next).forEach((back, cell) => {
    if (!back) pieces.push([]);
    pieces.at(-back || -1)?.push(toPosition(cell, size));
  });
  const cages = pieces.map((cells) => ({ cells, op: cells[1] && OPERATORS[next()], target: next() }));
  return { size, cages, givens: decodeGivens(next, size) };
}
