import { countAssist, giveUp, isEditable, reveal, type Assist } from '../../core/src/game.js';
import { toPosition, type Position } from '../../core/src/grid.js';
import { findHint, type Tutor } from '../../core/src/hint.js';
import { listFormat } from '../../core/src/messages.js';
import { nearestSolution, solutionsOf } from '../../core/src/mistakes.js';
import type { Work } from '../../core/src/work.js';
import { workedFrames } from '../../core/src/worked-solution.js';
import type { Play } from './play.js';
import { inSlices, type Advice } from './source.js';
import { explainFinding } from './words.js';

/** What `hint()` tells the page. */
export interface HintResult {
  kind: Advice['kind'];
  /** The sentences of all its steps. */
  text: string;
  cell?: Position;
  /** Absent where hints give no value away. */
  value?: number;
}

const tutorOf = ({ model, stage: { kind, text } }: Play): Tutor => ({ kind, model, text });

/** Waits for an answer, saying so if that takes long. One that comes after the next move is dropped. */
async function ask<Answer, Result>(
  play: Play,
  question: () => Answer | Promise<Answer>,
  use: (answer: Answer) => Result,
): Promise<Result | undefined> {
  const { stage, game } = play;
  const isWanted = (): boolean => stage.isShowing(play) && play.holds(game.values);
  const say = (key: string): void => {
    if (isWanted()) play.notice = stage.text(key);
    stage.requestUpdate();
  };
  const timer = setTimeout(say, 150, 'working');
  try {
    const asked = question();
    const answer = asked instanceof Promise ? await asked : asked;
    if (!isWanted()) return;
    play.notice = '';
    return use(answer);
  } catch {
    say('noAnswer');
  } finally {
    clearTimeout(timer);
    stage.changed();
  }
}

/** Counts an assist as it is asked for. A source that keeps the count has its say with its answer. */
async function assist<Answer, Result>(
  play: Play,
  kind: Assist,
  question: () => Answer | Promise<Answer>,
  use: (answer: Answer) => Result,
): Promise<Result | undefined> {
  const before = play.stage.source().assists;
  if (before === undefined) play.commit(countAssist(play.game, kind), kind);
  const result = await ask(play, question, use);
  if (before !== undefined && play.assists > before) play.stage.emit('doku-assist', { kind, assists: play.assists });
  return result;
}

export async function check(play: Play): Promise<void> {
  const { stage, face } = play;
  if (play.locked || !stage.offers('check')) return;
  await assist(
    play,
    'check',
    () => stage.source().check?.(play.grid) ?? face.check?.(play.game.values) ?? play.marks.broken,
    (finding) => {
      play.lesson = undefined;
      play.notice = explainFinding(play, finding);
      play.checked = finding.cells;
    },
  );
}

/**
 * A page's first hint waits for the puzzle to be solved, the code to be compiled and a list formatter to be made. This
 * gets those done in the lull after the first input.
 */
export function rehearseHint(play: Play): void {
  if (!play.canHint || play.lesson || play.stage.source().hint) return;
  listFormat('en');
  inSlices(findHint(tutorOf(play), play.game.values), () => play.stage.isShowing(play)).catch(() => {
    // Another puzzle has taken its place.
  });
}

/** Shows the next hint, or the next step of the one that is showing. After Show solution, it shows the worked steps. */
export async function hint(play: Play): Promise<HintResult | undefined> {
  const { stage, game, lesson } = play;
  if (!play.canHint) return;
  if (lesson) {
    lesson.index = (lesson.index + 1) % lesson.steps.length;
    return play.lastHint;
  }
  if (game.gaveUp) return showWorking(play);
  return assist<Advice, HintResult>(
    play,
    'hint',
    () => stage.source().hint?.(play.grid, game.notes) ?? inSlices(findHint(tutorOf(play), game.values, game.notes)),
    ({ kind, steps, cell = steps[0].marked[0], value }) => {
      play.lesson = { steps, index: 0 };
      play.selected = cell ?? play.selected;
      return (play.lastHint = {
        kind,
        text: steps.map(({ text }) => text).join(' '),
        ...(cell !== undefined && { cell: toPosition(cell, play.model.layout.size) }),
        ...(value && !stage.kind.keepsSecret && { value }),
      });
    },
  );
}

function showWorking(play: Play): Promise<undefined> {
  return ask(
    play,
    () => inSlices(workedFrames(tutorOf(play))),
    (steps): undefined => {
      play.lastHint = undefined;
      const last = steps.at(-1);
      if (!last) return;
      // Where logic stops short, its last word invites a guess, which a finished game cannot take.
      if (!play.holds(last.values))
        Object.assign(last, { text: play.stage.text('logicEnds'), values: play.game.values });
      play.lesson = { steps, index: 0 };
    },
  );
}

/** The solution nearest to the player's board, or the message that says why there is none. */
function* solutionFor({ model, game }: Play): Work<number[] | string> {
  const { solution } = yield* nearestSolution(model, game.values);
  return solution ?? ((yield* solutionsOf(model)).status === 'none' ? 'hint.none' : 'noAnswer');
}

const withSolution = (play: Play, use: (solution: number[]) => void): Promise<unknown> =>
  ask(
    play,
    () => inSlices(solutionFor(play)),
    (found) => (Array.isArray(found) ? use(found) : (play.notice = play.stage.text(found))),
  );

export async function revealCell(play: Play): Promise<void> {
  const { stage, model, selected: cell } = play;
  if (play.locked || !stage.offers('reveal')) return;
  if (cell === undefined || !isEditable(model, cell)) {
    play.notice = stage.text(cell === undefined ? 'pickFirst' : 'isGiven');
    return;
  }
  await withSolution(play, (solution) => {
    play.notice = stage.text('revealed', { value: solution[cell] });
    play.commit(countAssist(reveal(model, play.game, cell, solution), 'reveal'), 'reveal');
  });
}

export async function showSolution(play: Play): Promise<void> {
  if (play.locked || !play.stage.offers('reveal')) return;
  await withSolution(play, (solution) => play.commit(countAssist(giveUp(play.game, solution), 'solution'), 'solution'));
}

/** Draws the solution for the `answer` attribute, which is nobody's game. */
export const showAnswer = (play: Play): Promise<unknown> =>
  withSolution(play, (solution) => (play.progress = { ...play.progress, game: giveUp(play.game, solution) }));
