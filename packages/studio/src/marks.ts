import { type Position, toCell } from '../../core/src/grid.js';
import type { Culprit, Proof } from '../../engine/src/proof.js';
import { type Draft, gapsIn, modelIn } from './draft.js';
import { repairIn } from './fixes.js';

/** Cells to tint, and what the tint means. */
export interface Mark {
  look: 'missing' | 'differ' | 'suggested' | 'conflict' | 'suspect' | 'stuck' | 'lit' | 'chosen';
  cells: number[];
  /** For the legend and for screen readers. */
  meaning?: string;
  /** A number to show in each cell. */
  values?: number[];
}

/** A draft's gaps and its proof, as they show on the board. */
export function marksFor(draft: Draft, proof?: Proof): Mark[] {
  const { size } = modelIn(draft).layout;
  const cellsAt = (positions: Position[]): number[] => positions.map((at) => toCell(at, size));
  const cellsOf = (culprits: Culprit[]): number[] =>
    cellsAt(culprits.flatMap(({ path, cells }) => (path === 'cards' ? [] : cells)));
  const marks: Mark[] = [
    { look: 'missing', meaning: 'still to do', cells: gapsIn(draft).flatMap(({ cells }) => cells) },
  ];
  if (proof?.status === 'multiple') {
    marks.push({ look: 'differ', meaning: 'solutions differ', cells: cellsAt(proof.differ) });
  } else if (proof?.status === 'none') {
    marks.push(
      { look: 'conflict', meaning: 'cannot all hold', cells: cellsOf(proof.conflict) },
      { look: 'suspect', meaning: 'likely typo', cells: cellsOf(proof.suspects) },
    );
  } else if (proof?.status === 'unique' && proof.stop) {
    marks.push({ look: 'stuck', meaning: 'logic stops short', cells: cellsAt(proof.stop.open) });
  }
  const givens = repairIn(proof)?.givens ?? [];
  marks.push({
    look: 'suggested',
    meaning: 'suggested given',
    cells: cellsAt(givens.map(({ cell }) => cell)),
    values: givens.map(({ value }) => value),
  });
  return marks.filter(({ cells }) => cells.length);
}
