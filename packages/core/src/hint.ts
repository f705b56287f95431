import type { Kind } from './kind.js';
import type { Translate } from './messages.js';
import { completionOf, findMistakes, nearestSolution, solutionsOf } from './mistakes.js';
import type { ImpliedClue, Model } from './model.js';
import { pencil, type Pencilled } from './pencil.js';
import { reasonFrom, type Step } from './reasoning.js';
import { review } from './review.js';
import type { Removal } from './trace.js';
import { capitalised, conclude, nameCell, saysWhatIsLeft, type Telling } from './wording.js';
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
  /** What this step and those before it say of each cell. Nothing where hints give no value away. */
  pencilled: Pencilled[];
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
    steps: [{ rule, text: text(`hint.${rule}`, { where }), marked, lit: [], clues, removals: [], pencilled: [] }],
  };
}

function tell({ kind, model, text }: Tutor, step: Step, pencilled: Pencilled[]): HintStep {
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
    pencilled: kind.keepsSecret ? [] : pencilled,
  };
}

/** Puts the wrong entries among some cells first, since the first is selected, ready for Erase. */
function* wrongFirst(model: Model, values: readonly number[], cells: number[]): Work<number[]> {
  const theirs = model.givens.map((given, cell) => (cells.includes(cell) ? values[cell] : given));
  return [...new Set([...(yield* findMistakes(model, theirs)), ...cells])];
}

/** The hint for a board that cannot simply be carried on from. */
function* findObstacle(tutor: Tutor, values: readonly number[]): Work<Hint | undefined> {
  const { model } = tutor;
  const { repeated, clues, solved } = review(model, values);
  if (solved) return remark(tutor, 'solved', 'solved');
  const isEntered = (cell: number): boolean => values[cell] > 0 && !model.givens[cell];
  const twin = repeated.find(isEntered);
  if (twin !== undefined) {
    const twins = repeated.filter((cell) => values[cell] === values[twin]);
    return remark(tutor, 'mistake', 'repeat', yield* wrongFirst(model, values, twins));
  }
  const { status } = yield* solutionsOf(model);
  if (status === 'none') return remark(tutor, 'stuck', 'none');
  const broken = clues.findIndex((state) => state === 'missed' || state === 'exceeded');
  if (broken >= 0) {
    const entered = model.clues[broken].cells.filter(isEntered);
    return remark(tutor, 'mistake', 'broken', yield* wrongFirst(model, values, entered), [broken]);
  }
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
  let pencilled: Pencilled[] = [];
  const told = steps.flatMap((step) => {
    pencilled = pencil(pencilled, step);
    return step !== steps.at(-1) && step.removals.every(isNoted) ? [] : tell(tutor, step, pencilled);
  });
  const where = nameCell(tutor.text, model.layout.size, cell);
  if (told.length > 1) told[0].text = `${tutor.text('hint.goal', { where })} ${told[0].text}`;
  return { kind: 'step', cell, value, grade, steps: told };
}
