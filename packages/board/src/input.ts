import { cornerOf, type Point } from '../../core/src/geometry.js';
import type { Layout } from '../../core/src/layout.js';
import type { Prefix } from '../../core/src/typing.js';
import { check, hint, revealCell, showSolution } from './assists.js';
import type { Command } from './keys.js';
import type { Play } from './play.js';
import { readOut } from './words.js';

/** One input. It is handed the value that was half typed, which it alone may carry on. */
export type Action = (play: Play, prefix?: Prefix) => unknown;

/** Wraps an input as an event listener. */
export type Act = (action: Action) => () => void;

export const actions = {
  undo: (play): void => play.undo(),
  redo: (play): void => play.redo(),
  erase: (play): unknown => play.enter(0),
  reset: (play): void => play.reset(),
  check,
  hint,
  reveal: revealCell,
  showSolution,
  fillNotes: (play): void => play.fillNotes(),
  pause: (play): unknown => (play.paused = !play.locked),
  notes(play): void {
    if (play.locked) return;
    play.noting = !play.noting;
    play.notice = play.stage.text(play.noting ? 'notesOn' : 'notesOff');
  },
} satisfies Record<string, Action>;

/** The next cell in a direction, past any square that takes no value. At the edge it is the same cell. */
function stepFrom({ size, cells }: Layout, from: number, [across, down]: Point): number {
  let [x, y] = cornerOf(size, from);
  for (;;) {
    x += across;
    y += down;
    if (Math.min(x, y) < 0 || Math.max(x, y) >= size) return from;
    if (cells.includes(y * size + x)) return y * size + x;
  }
}

export function obey(command: Command, play: Play, prefix?: Prefix): void {
  const { layout } = play.model;
  const cell = play.selected ?? layout.cells[0];
  if ('action' in command) actions[command.action](play);
  else if ('digit' in command) play.prefix = play.enter(command.digit, command.asNote || play.noting, prefix);
  else if ('read' in command) play.notice = readOut(play, command.read, cell);
  else if (!play.paused) play.select(play.selected === undefined ? cell : stepFrom(layout, cell, command.step));
}
