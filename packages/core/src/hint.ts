import type { Kind } from './kind.js';
import type { Translate } from './messages.js';
import { completionOf, findMistakes, nearestSolution, solutionsOf } from './mistakes.js';
import type { ImpliedClue, Model } from './model.js';
import { reasonFrom, type Step } from './reasoning.js';
import { review } from './review.js';
import type { Removal } from './trace.js';
import { capitalised, conclude, FEW, nameCell, saysWhatIsLeft, type Telling } from './wording.js';
import type { Work } from './work.js';

/** One thing to read and see. */
export interface HintStep {
  rule: string;
  text: string;
  /** The cells that it draws a conclusion about. */
  marked: number[];
  /** The cells that justify it. */
  lit: number[];
  /** The clues that justify it, by their index in the model. */
  clues: number[];
  removals: Removal[];
  /** What the cells that the hint has come to can still hold after it. None where hints give no value away. */
  left: Removal[];
}

export type Hint =
  | { kind: 'step'; cell: number; value: number; grade: number; steps: HintStep[] }
  | { kind: 'mistake' | 'stuck' | 'solved'; steps: HintStep[] };

/** A puzzle, and the language to speak of it in. */
export interface Tutor {
  kind: Kind;
  model: Model;
  text: Translate;
}

function remark(
  { model, text }: Tutor,
  kind: 'mistake' | 'stuck' | 'solved',
  rule: string,
  marked: number[] = [],
  clues: number[] = [],
): Hint {
  const where = marked.slice(0, 1).map((cell) => nameCell(text, model.layout.size, cell));
  return {
    kind,
    steps: [{ rule, text: text(`hint.${rule}`, { where }), marked, lit: [], clues, removals: [], left: [] }],
  };
}

/** Adds what a step shows of its cells to what earlier steps have shown. */
function pencil(left: Map<number, number[]>, { clue, cells, removals, after, whole }: Step): void {
  // A set or a chain rests on what its few cells can hold. A clue's words list every way, so all that follows is drawn.
  const premises = clue ? [] : cells.filter((cell) => !after.values[cell] && after.counts[cell] <= FEW);
  for (const cell of [...premises, ...removals.map((removal) => removal.cell)]) {
    const values = (clue ? whole : after).candidates(cell);
    left.set(cell, left.get(cell)?.filter((value) => values.includes(value)) ?? values);
  }
}

function tell({ kind, model, text }: Tutor, step: Step, left: Map<number, number[]>): HintStep {
  const { rule, removals, after, clue } = step;
  const isLeft = saysWhatIsLeft(step);
  const telling: Telling = {
    step,
    text,
    name: (cell) => nameCell(text, model.layout.size, cell),
    denies: (cell, value) =>
      removals.some(
        (removal) =>
          removal.cell === cell && (isLeft ? !after.candidates(cell).includes(value) : removal.values.includes(value)),
      ),
    lit: [...(step.members ?? step.cells)],
  };
  const sentences = [...kind.explain(telling), ...(kind.keepsSecret ? [] : [conclude(telling)])];
  const printed = (clue as ImpliedClue | undefined)?.from ?? (clue ? [clue] : []);
  return {
    rule,
    text: sentences.map(capitalised).join(' '),
    marked: removals.map(({ cell }) => cell),
    lit: [...new Set(telling.lit)],
    clues: printed.map((each) => model.clues.indexOf(each)),
    removals,
    left: kind.keepsSecret ? [] : [...left].map(([cell, values]) => ({ cell, values })),
  };
}

/** The hint for a board that cannot simply be carried on from. */
function* findObstacle(tutor: Tutor, values: readonly number[]): Work<Hint | undefined> {
  const { model } = tutor;
  const { repeated, clues, solved } = review(model, values);
  if (solved) return remark(tutor, 'solved', 'solved');
  const isEntered = (cell: number): boolean => values[cell] > 0 && !model.givens[cell];
  const twin = repeated.find(isEntered);
  if (twin !== undefined)
    return remark(
      tutor,
      'mistake',
      'repeat',
      repeated.filter((cell) => values[cell] === values[twin]),
    );
  const { status } = yield* solutionsOf(model);
  if (status === 'none') return remark(tutor, 'stuck', 'none');
  const broken = clues.findIndex((state) => state === 'missed' || state === 'exceeded');
  if (broken >= 0) return remark(tutor, 'mistake', 'broken', model.clues[broken].cells.filter(isEntered), [broken]);
  const wrong = yield* findMistakes(model, values);
  if (wrong.length) return remark(tutor, 'mistake', 'wrong', wrong.slice(0, 1));
  // Each entry belongs to some solution, but perhaps not all to the same one.
  const { clashes } = yield* nearestSolution(model, values);
  if (clashes.length) return remark(tutor, 'mistake', 'conflict', clashes.slice(0, 1));
}

/**
 * The simplest next step from a position, or the mistake that stands in its way.
 * @param notes They justify nothing, but a step that they already show is left out.
 */
export function* findHint(tutor: Tutor, values: readonly number[], notes?: readonly number[][]): Work<Hint> {
  const { model } = tutor;
  const obstacle = yield* findObstacle(tutor, values);
  if (obstacle) return obstacle;
  const reasoning = yield* reasonFrom(model, values);
  if (!reasoning) {
    const { status } = yield* solutionsOf(model, values);
    return remark(tutor, 'stuck', status === 'multiple' || status === 'none' ? status : 'guess');
  }
  const { cell, value, grade, steps } = reasoning;
  const solution = notes && (yield* completionOf(model, values));
  const isNoted = (removal: Removal): boolean =>
    !!solution &&
    notes[removal.cell].includes(solution[removal.cell]) &&
    !removal.values.some((gone) => notes[removal.cell].includes(gone));
  const left = new Map<number, number[]>();
  const told = steps.flatMap((step) => {
    pencil(left, step);
    return step !== steps.at(-1) && step.removals.every(isNoted) ? [] : tell(tutor, step, left);
  });
  const where = nameCell(tutor.text, model.layout.size, cell);
  if (told.length > 1) told[0].text = `${tutor.text('hint.goal', { where })} ${told[0].text}`;
  return { kind: 'step', cell, value, grade, steps: told };
}
