import { isEditable, type Game } from '../../core/src/game.js';
import { cornerOf } from '../../core/src/geometry.js';
import { copiesLeft } from '../../core/src/layout.js';
import { range } from '../../core/src/lists.js';
import { nameCell as nameInSentence } from '../../core/src/wording.js';
import { formatTime } from './clock.js';
import { marksIn } from './entry.js';
import type { Play } from './play.js';
import type { Finding } from './source.js';

export const sentences = (...parts: unknown[]): string => parts.flat().filter(Boolean).join(' ');

function namePlace({ stage, model }: Play, cell: number): string {
  const [x, y] = cornerOf(model.layout.size, cell);
  return stage.text('place', { row: y + 1, column: x + 1 });
}

const nameClues = ({ face, cluesAt }: Play, cell: number): string[] =>
  cluesAt[cell].map((index) => face.nameClue(index, cell));

function nameNotes({ stage, game }: Play, cell: number): string {
  const notes = game.notes[cell];
  return notes.length ? stage.text('noted', { notes: notes.join(', ') }) : '';
}

/** All that a screen reader hears on a cell. */
export function nameCell(play: Play, cell: number, states: Record<string, unknown>): string {
  const { text } = play.stage;
  const value = play.shown[cell];
  const printed = play.face.printedIn?.(cell) ?? [];
  const said = play.pencilledIn(cell);
  const seen = [...printed, ...(value ? [value] : marksIn(play, cell))];
  return sentences(
    namePlace(play, cell),
    play.model.layout.cells.includes(cell)
      ? text(play.model.givens[cell] ? 'given' : value ? 'value' : 'empty', { value })
      : play.face.nameBlocked?.(cell),
    Object.keys(states).map((state) => states[state] && text(state)),
    nameClues(play, cell),
    nameNotes(play, cell),
    said && text(said.isLeft ? 'pencilled' : 'struck', { values: said.values.join(', ') }),
    // Voice control goes by what is on screen, so a clue and its company also stand word for word (WCAG 2.5.3).
    printed.length && seen.length > 1 && seen,
  );
}

/** Why an entry did not stand, or nothing if it did. */
export function explainEntry(play: Play, after: Game, cell: number, value: number, asNote: boolean): string {
  const { text } = play.stage;
  const max = play.model.layout.maxValue;
  if (!isEditable(play.model, cell)) return text('isGiven');
  if (value > max) return text('outOfRange', { max });
  if (asNote) return after.values[cell] ? text('eraseFirst') : '';
  return after.values[cell] === value ? '' : text('noCard', { value });
}

export function explainFinding({ stage: { text }, marks }: Play, { cells, counts }: Finding): string {
  const faults = sentences(Object.entries(counts).map(([key, count]) => count && text(key, { count })));
  return sentences(faults || (!cells.length && text('sound')), marks.open && text('left', { count: marks.open }));
}

/** Tells a screen reader which cells a hint points at. */
export function nameLitCells({ step, notice, stage: { text }, model }: Play): string {
  if (!step || notice) return '';
  return sentences(
    (['marked', 'lit'] as const).map(
      (key) =>
        step[key].length &&
        text(`${key}Cells`, { list: step[key].map((cell) => nameInSentence(text, model.layout.size, cell)) }),
    ),
  );
}

export function statusLine(play: Play): string {
  const { stage, model, game, selected, lesson, step } = play;
  const { text } = stage;
  if (stage.isBusy()) return text('making');
  if (play.marks.solved) {
    const time = formatTime(stage.source().clock.elapsedMs);
    return text(stage.offers('clock') ? 'solvedIn' : 'solved', {
      time,
      assists: text('assists', { count: play.assists }),
    });
  }
  if (play.paused) return text('paused');
  if (play.notice) return play.notice;
  if (step) return sentences(lesson!.steps.length > 1 && `(${lesson!.index + 1}/${lesson!.steps.length})`, step.text);
  if (play.over) return text(play.isAnswer ? 'answer' : 'gaveUp');
  if (!play.marks.open) return text('unsolved');
  if (selected === undefined) return text('invite', { max: model.layout.maxValue });
  const clues = play.cluesAt[selected];
  const open = clues.length === 1 && model.clues[clues[0]].cells.filter((cell) => !game.values[cell]).length;
  return sentences(
    clues.length ? nameClues(play, selected) : namePlace(play, selected),
    open !== false && text(open ? 'open' : 'full', { count: open }),
    nameNotes(play, selected),
  );
}

export type Passage = 'row' | 'column' | 'clues' | 'tray';

/** Reads out a stretch of the board around a cell, for a player who cannot glance at it. */
export function readOut(
  { stage: { text }, model, face, cluesAt, game: { values } }: Play,
  passage: Passage,
  cell: number,
): string {
  const { size, maxValue, cells, stocks } = model.layout;
  const list = (some: number[]): string => some.map((each) => values[each] || text('blank')).join(', ');
  if (passage === 'clues') {
    return sentences(cluesAt[cell].map((index) => `${face.nameClue(index, cell)} ${list(model.clues[index].cells)}.`));
  }
  if (passage === 'tray') {
    const stock = face.tray ?? stocks[model.layout.stocksAt[cell][0]];
    const left = range(maxValue).flatMap((below) => range(copiesLeft(stock, values, below + 1)).map(() => below + 1));
    return text('tray', { list: left.join(', ') || text('none') });
  }
  const lineOf = (each: number): number => cornerOf(size, each)[passage === 'row' ? 1 : 0];
  return text(passage, { number: lineOf(cell) + 1, list: list(cells.filter((each) => lineOf(each) === lineOf(cell))) });
}
