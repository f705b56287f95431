import type { Drawing } from './drawing.js';
import type { Editing } from './editing.js';
import type { Grid } from './grid.js';
import type { Credits, Kind } from './kind.js';

/** A kind of puzzle, with the parts that only editors' tools need. No board loads them. */
export interface EditorKind<Puzzle extends Credits = Credits> extends Kind<Puzzle> {
  /** The tag that plays it. */
  tag: string;
  /** Its names in a `::: js` block, as they are written. */
  blockNames: string[];
  /** The whole numbers that `decode` reads back. */
  encode(puzzle: Puzzle): number[];
  /** How it looks on paper and in the studio. */
  drawing: Drawing<Puzzle>;
  /** How it is drawn by hand. Without this, the studio only generates and imports it. */
  editing?: Editing<Puzzle>;
  /** What a proof calls each of its own deductions, by the rule's name. */
  techniques?: Record<string, string>;
  /** One of the model's clues: its place in the JSON, and what an editor calls it. */
  locateClue(puzzle: Puzzle, index: number): { path: string; name: string };
  /** The puzzle with more givens, for a kind in which that changes something else too. */
  withGivens?(puzzle: Puzzle, givens: Grid): Puzzle;
}
