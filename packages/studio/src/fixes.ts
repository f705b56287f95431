// The edits that a proof suggests.
import { withValue } from '../../core/src/editing.js';
import { toCell } from '../../core/src/grid.js';
import { search } from '../../core/src/search.js';
import type { Work } from '../../core/src/work.js';
import type { Culprit, Proof, Repair } from '../../engine/src/proof.js';
import { type Draft, gapsIn, modelIn } from './draft.js';
import { spotsOf } from './tools.js';

export interface Fix {
  label: string;
  draft: Draft;
}

export const repairIn = (proof?: Proof): Repair | undefined => (proof && 'repair' in proof ? proof.repair : undefined);

/** The ways of typing a number over a suspect. */
function retypings(draft: Draft, suspect: Culprit, value: number): Draft[] {
  const { puzzle } = draft;
  const { size } = modelIn(draft).layout;
  const typed = spotsOf(draft, suspect).map(({ spot }) => spot.write(value));
  if (!suspect.path.startsWith('givens')) return typed.slice(0, 1);
  // Typing a given trades a card for it, but the cards may have been right all along.
  return [
    ...typed,
    { ...draft, puzzle: { ...puzzle, givens: withValue(puzzle.givens, size, toCell(suspect.cells[0], size), value) } },
  ];
}

/** For each suspect that one number would put right, the draft with that number. */
export function* findFixes(draft: Draft, suspects: Culprit[]): Work<Fix[]> {
  const fixes: Fix[] = [];
  for (const suspect of suspects) {
    for (const fixed of suspect.fix ? retypings(draft, suspect, suspect.fix) : []) {
      const model = modelIn(fixed);
      if (gapsIn(fixed).length || (yield* search(model, model.givens, { limit: 1 })).status === 'none') continue;
      fixes.push({ label: `Change ${suspect.name} to ${suspect.fix}`, draft: fixed });
      break;
    }
  }
  return fixes;
}
