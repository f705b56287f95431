import type { Assist } from '../../core/src/game.js';
import type { Grid } from '../../core/src/grid.js';
import type { Details as Placeholders } from '../../core/src/messages.js';

/** Every event says which puzzle it is about. A puzzle that could not be read has only `type` and `id`. */
export interface About {
  /** The kind of puzzle, such as `calcudoku`. */
  type: string;
  /** The element's `id`. */
  id: string;
  /** The same for the same clues, however they were written. */
  fingerprint?: string;
  size?: number;
  title?: string;
}

export interface Details {
  /** A puzzle is drawn. */
  'doku-ready': object;
  /** The clock starts. */
  'doku-start': object;
  /** A move, an undo or a redo. */
  'doku-change': { grid: Grid };
  /** A `check`, `hint`, `reveal` or `solution` is counted. */
  'doku-assist': { kind: Assist; assists: number };
  /** Once for each solve, and not again on a reload. */
  'doku-solved': { grid: Grid; elapsedMs: number; assists: number };
  /** A puzzle, a date or a `state` cannot be used. */
  'doku-error': { message: string; path: string };
}

/** A fault, kept unworded so that it can follow the language. */
export interface Failure {
  key: string;
  details?: Placeholders;
  path: string;
  /** Its English, for a key that no catalogue has. */
  message?: string;
}

export function failureOf(error: unknown): { failure: Failure } {
  const { message, key, details, path = '' } = error as Required<Failure>;
  return { failure: { message, key, details, path } };
}

export type Emit = <Name extends keyof Details>(name: Name, detail: Details[Name]) => void;

export type DokuEvents = { [Name in keyof Details]: CustomEvent<About & Details[Name]> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges our events into the DOM's own map
  interface GlobalEventHandlersEventMap extends DokuEvents {}
}
