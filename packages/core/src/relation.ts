import type { Layout } from './layout.js';
import type { Clue } from './model.js';
import { type TableCache, tableOf } from './tables.js';

/** A kind of small clue that is not arithmetic, such as "less than". */
export interface Relation {
  /** What a drawing in text prints between its cells. */
  sign: string;
  /** Whether a value for each of its cells meets it. */
  test(values: number[]): boolean;
  tables: TableCache;
}

/** Make each relation once: its clues share its tables. */
export const createRelation = (sign: string, test: Relation['test']): Relation => ({ sign, test, tables: [] });

/** A clue that some cells, in reading order, meet a relation. Rules read it from its table, as they would a sum. */
export function relate(layout: Layout, cells: number[], relation: Relation): Clue {
  // Nothing is concluded from part of a difference, so every whole filling reaches the test.
  const clue: Clue = { cells, op: '-', target: 0, relation };
  if (!tableOf(layout, clue)) throw new RangeError('A relation takes at most six cells, with values up to ten.');
  return clue;
}
