import { markBoard } from '../../board/src/marks.js';
import { type Advice, type Finding, inSlices } from '../../board/src/source.js';
import type { Grid } from '../../core/src/grid.js';
import { hintMessages } from '../../core/src/hint-messages.js';
import { findHint } from '../../core/src/hint.js';
import { isMisfit } from '../../core/src/misfit.js';
import { findMistakes } from '../../core/src/mistakes.js';
import type { HintRequest } from '../../daily/src/api.js';
import type { OpenDaily } from './dailies.js';
import { translatorFor } from './languages.js';
import { refuse } from './refusal.js';

/** A grid's values in reading order. It may leave out the givens, but not change them. */
export function readValues({ model: { layout, givens } }: OpenDaily, grid: Grid): number[] {
  const { size, maxValue, cells } = layout;
  if (grid.length !== size || grid.some((row) => row.length !== size))
    refuse('bad-request', `grid: Expected ${size} rows of ${size}.`);
  return grid.flat().map((value, cell) => {
    const fits = givens[cell] ? value === givens[cell] : value <= maxValue && cells.includes(cell);
    if (value && !fits) refuse('bad-request', `grid: Square ${cell} cannot hold ${value}.`);
    return value || givens[cell];
  });
}

/** A puzzle whose hints keep its digits secret is checked against its solution, and any other against the rules. */
export async function check({ kind, model }: OpenDaily, values: number[]): Promise<Finding> {
  if (!kind.keepsSecret) {
    const breaksEarly = isMisfit.bind(null, model);
    return markBoard(model, { outline: '', nameClue: String, breaksEarly }, values).broken;
  }
  const cells = await inSlices(findMistakes(model, values));
  return { cells, counts: { mistakes: cells.length } };
}

export async function hint({ kind, model }: OpenDaily, values: number[], asked: HintRequest): Promise<Advice> {
  const notes = asked.notes && values.map((_, cell) => asked.notes![cell] ?? []);
  const text = await translatorFor([kind.name, 'core'], { ...hintMessages, ...kind.hintMessages }, asked.lang);
  const found = await inSlices(findHint({ kind, model, text }, values, notes));
  return {
    kind: found.kind,
    steps: found.steps.map(({ text, marked, lit, clues, pencilled }) => ({ text, marked, lit, clues, pencilled })),
    ...(found.kind === 'step' && { cell: found.cell, ...(!kind.keepsSecret && { value: found.value }) }),
  };
}
