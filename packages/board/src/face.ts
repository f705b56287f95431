import type { Stock } from '../../core/src/layout.js';
import type { Clue } from '../../core/src/model.js';
import type { Review } from '../../core/src/review.js';
import type { Finding } from './source.js';

/** A clue's live mark, which is also its CSS part. */
export type ClueMark = 'satisfied' | 'error' | 'lit' | '';

/** How one puzzle shows on the shared board: all that an element has to supply. */
export interface Face {
  /** An SVG path of the thick lines, measured in cells. */
  outline: string;
  /** A clue in words, by its index in the model, as seen from one of its cells. */
  nameClue(index: number, cell: number): string;
  /** Draws what a square holds besides its value and notes. */
  renderInCell?(cell: number, marks: ClueMark[]): unknown;
  /** What `renderInCell` prints in a square, as text. */
  printedIn?(cell: number): string[];
  /** Draws what lies over the grid. */
  renderOverlay?(marks: ClueMark[]): unknown;
  /** What a screen reader hears on a square that takes no value. */
  nameBlocked?(cell: number): string;
  /** Whether a value already breaks a clue that is not yet full. */
  breaksEarly?(clue: Clue, cell: number, value: number, verdict: Review['clues'][number]): boolean;
  /** Replaces the usual Check, which scores the board against the rules. */
  check?(values: readonly number[]): Promise<Finding>;
  /** The stock that is dealt as cards, in place of a keypad. */
  tray?: Stock;
  /** Tint the cells that may not repeat the selected one. */
  tintsRivals?: boolean;
  /** Mark the cells of a clue that is met. */
  tintsSatisfied?: boolean;
  /** Live error marks are off at first. */
  startsQuiet?: boolean;
}
