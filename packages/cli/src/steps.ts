// A worked solution in words alone: a terminal marks no cells, so they are named.
import type { Position } from '../../core/src/grid.js';
import { rising } from '../../core/src/lists.js';
import { capitalised } from '../../core/src/wording.js';
import type { Hint, HintStep } from '../../engine/src/hint.js';

/** Such as "row 1 columns 2, 4 and row 3 column 1". */
const namesOf = (cells: Position[]): string =>
  rising(new Set(cells.map(([row]) => row)))
    .map((row) => {
      const columns = rising(new Set(cells.flatMap(([own, col]) => (own === row ? col + 1 : []))));
      return `row ${row + 1} column${columns.length > 1 ? 's' : ''} ${columns.join(', ')}`;
    })
    .join(' and ');

function inWords({ rule, text, marked, lit }: HintStep): string {
  const named = text.replace(/the (marked|lit) (?:cells|squares)/gi, (phrase, look: string) => {
    const names = namesOf(look === 'lit' ? lit : marked);
    return phrase.startsWith('T') ? capitalised(names) : names;
  });
  return rule.endsWith('set') ? named.replace(`${lit.length} cells`, `$& (${namesOf(lit)})`) : named;
}

/** A numbered line for each cell that is filled, and under it a line for each step of the reason. */
export const stepLines = (hints: Hint[]): string[] =>
  hints
    .filter((hint) => hint.kind === 'step')
    .flatMap(({ cell: [row, col], value, steps }, index) => [
      `${index + 1}. Row ${row + 1} column ${col + 1} is ${value}.`,
      ...steps.map((step) => `   ${inWords(step)}`),
    ]);
