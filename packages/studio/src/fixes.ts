// The edits that a proof suggests.
import { withValue } from '../../core/src/editing.js';
import { toCell } from '../../core/src/grid.js';
import { search } from '../../core/src/search.js';
import type { Work } from '../../core/src/work.js';
import type { Culprit, Proof, Repair } from '../../engine/src/proof.js';
import { type Draft, gapsIn, modelIn } from './draft.js';
import { toolsFor } from './tools.js';

export interface Fix {
  label: string;
  draft: Draft;
}

export const repairIn = (proof?: Proof): Repair | undefined => (proof && 'repair' in proof ? proof.repair : undefined);

/** The ways of typing a number over a suspect. */
function retypings(draft: Draft, { path, cells: positions }: Culprit, value: number): Draft[] {
  const { puzzle } = draft;
  const { size } = modelIn(draft).layout;
  const cells = positions.map((at) => toCell(at, size));
  const [field] = path.split('[');
  const fieldOf = (each: Draft): string => JSON.stringify(Reflect.get(each.puzzle, field));
  const typed = toolsFor(draft)
    .flatMap((tool) => tool.spots(draft))
    .filter((spot) => spot.cells.length === cells.length && spot.cells.every((cell) => cells.includes(cell)))
    .map((spot) => spot.write(value))
    // A sum and a badge can speak of the same two cells.
    .filter((each) => fieldOf(each) !== fieldOf(draft));
  if (field !== 'givens') return typed.slice(0, 1);
  // Typing a given trades a card for it, but the cards may have been right all along.
  return [...typed, { ...draft, puzzle: { ...puzzle, givens: withValue(puzzle.givens, size, cells[0], value) } }];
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
