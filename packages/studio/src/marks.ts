import { type Position, toCell } from '../../core/src/grid.js';
import type { Culprit, Proof } from '../../engine/src/proof.js';
import { type Draft, gapsIn, modelIn } from './draft.js';
import { repairIn } from './fixes.js';
import { isOnCells, type Place, spotsOf } from './tools.js';

/** Cells to tint, and what the tint means. */
export interface Mark {
  look: 'missing' | 'differ' | 'suggested' | 'conflict' | 'suspect' | 'stuck' | 'lit' | 'chosen';
  cells: number[];
  /** Clues that are printed beside their cells: the mark is on the number itself. */
  clues?: Place[];
  /** For the legend and for screen readers. */
  meaning?: string;
  /** A number to show in each cell. */
  values?: number[];
}

/** A draft's gaps and its proof, as they show on the board. */
export function marksFor(draft: Draft, proof?: Proof): Mark[] {
  const { size } = modelIn(draft).layout;
  const cellsAt = (positions: Position[]): number[] => positions.map((at) => toCell(at, size));
  const placesOf = (culprits: Culprit[]): Pick<Mark, 'cells' | 'clues'> => {
    const printed = culprits
      .filter(({ path }) => path !== 'cards')
      .map((culprit) => ({ ...culprit, clues: spotsOf(draft, culprit).filter(({ tool }) => !isOnCells(tool)) }));
    return {
      cells: cellsAt(printed.flatMap(({ cells, clues }) => (clues.length ? [] : cells))),
      clues: printed.flatMap(({ clues }) => clues),
    };
  };
  const marks: Mark[] = [
    { look: 'missing', meaning: 'still to do', cells: gapsIn(draft).flatMap(({ cells }) => cells) },
  ];
  if (proof?.status === 'multiple') {
    marks.push({ look: 'differ', meaning: 'solutions differ', cells: cellsAt(proof.differ) });
  } else if (proof?.status === 'none') {
    marks.push(
      { look: 'conflict', meaning: 'cannot all hold', ...placesOf(proof.conflict) },
      { look: 'suspect', meaning: 'likely typo', ...placesOf(proof.suspects) },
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
  return marks.filter(({ cells, clues }) => cells.length || clues?.length);
}

/** What the marks on a spot mean. `cell` is where it lies, if its tool works on cells. */
export const meaningsAt = (marks: Mark[], name: string, cell?: number): string[] =>
  marks.flatMap(({ meaning, cells, clues = [] }) =>
    meaning && (cell === undefined ? clues.some(({ spot }) => spot.name === name) : cells.includes(cell))
      ? meaning
      : [],
  );
