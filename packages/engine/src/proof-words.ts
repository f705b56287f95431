import { positionName } from '../../core/src/editing.js';
import type { Position } from '../../core/src/grid.js';
import { KINDS } from './kinds.js';
import type { Culprit, Multiple, None, Proof, Repair, Unique } from './proof.js';

const TECHNIQUES: Record<string, string> = {
  'last-cell': 'a clue’s last cell',
  'last-place': 'a number’s last place',
  combinations: 'a clue’s combinations',
  set: 'pairs, triples and larger sets',
  'hidden-set': 'hidden sets',
  fish: 'X-wings',
  chain: 'forcing chains',
  ...Object.fromEntries(KINDS.flatMap(({ techniques = {} }) => Object.entries(techniques))),
};

/** Past this many, cells are counted and not named. */
export const MAX_NAMED = 8;

const places = (cells: Position[]): string =>
  cells.length > MAX_NAMED ? `${cells.length} cells` : cells.map(positionName).join('; ');

function describeRepair(repair: Repair | undefined, outcome: string): string[] {
  if (!repair) return [];
  const givens = repair.givens.map(({ cell, value }) => `${value} at ${positionName(cell)}`);
  return [`${givens.length > 1 ? 'These givens make' : 'One more given makes'} it ${outcome}: ${givens.join('; ')}.`];
}

function describeUnique({ difficulty, techniques, stop, repair }: Unique): string[] {
  const names = [...new Set(techniques.map((rule) => TECHNIQUES[rule] ?? rule))].join('; ');
  if (!stop) return [`One solution, graded ${difficulty}.`, ...(names ? [`It needs: ${names}.`] : [])];
  return [
    'One solution, but logic alone does not reach it.',
    `Deduction leaves open ${places(stop.open)}.`,
    ...describeRepair(repair, 'solvable by logic'),
  ];
}

function describeMultiple({ count, capped, differ, repair }: Multiple): string[] {
  return [
    capped ? `At least ${count} solutions: counting stops there.` : `${count} solutions.`,
    `They differ in ${places(differ)}.`,
    ...describeRepair(repair, 'unique'),
  ];
}

function describeNone({ conflict, suspects }: None): string[] {
  const list = (culprits: Culprit[]): string =>
    culprits.map(({ name, fix }) => (fix && culprits === suspects ? `${name} (${fix} would work)` : name)).join('; ');
  return [
    'No solution.',
    ...(suspects.length
      ? [`If there is one typo, it is ${suspects.length > 1 ? 'one of these' : 'here'}: ${list(suspects)}.`]
      : []),
    `${conflict.length > 1 ? 'These cannot all hold' : 'This cannot be made'}: ${list(conflict)}.`,
  ];
}

/** A proof in English: the verdict, then a line for each finding. Rows and columns count from 1. */
export function describeProof(proof: Proof): string[] {
  if (proof.status === 'unique') return describeUnique(proof);
  if (proof.status === 'multiple') return describeMultiple(proof);
  if (proof.status === 'none') return describeNone(proof);
  return ['Undecided: the search ran out of budget. More clues or givens would help.'];
}
