import { findHint, type Hint, type HintStep, type Tutor } from './hint.js';
import { upTo } from './lists.js';
import type { Work } from './work.js';

/** A step, and the board after it. */
export interface Frame extends HintStep {
  values: number[];
}

/** Hints from the givens onwards, each elimination made once. The last is no step if logic stops short of the end. */
export function* workedSolution(tutor: Tutor): Work<Hint[]> {
  const { givens, layout } = tutor.model;
  const values = [...givens];
  const notes = givens.map(() => upTo(layout.maxValue));
  const hints: Hint[] = [];
  for (;;) {
    const hint = yield* findHint(tutor, values, notes);
    if (hint.kind !== 'solved') hints.push(hint);
    if (hint.kind !== 'step') return hints;
    values[hint.cell] = hint.value;
    for (const { cell, values: gone } of hint.steps.flatMap(({ removals }) => removals)) {
      notes[cell] = notes[cell].filter((note) => !gone.includes(note));
    }
    yield;
  }
}

/** The worked solution as one run of steps. A hint's value goes in at its last. */
export function* workedFrames(tutor: Tutor): Work<Frame[]> {
  const values = [...tutor.model.givens];
  return (yield* workedSolution(tutor)).flatMap((hint) =>
    hint.steps.map((step, index) => {
      if (hint.kind === 'step' && index === hint.steps.length - 1) values[hint.cell] = hint.value;
      return { ...step, values: [...values] };
    }),
  );
}
