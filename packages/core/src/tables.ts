import { eachFilling } from './arithmetic.js';
import type { Layout } from './layout.js';
import { range, upTo } from './lists.js';
import type { Clue } from './model.js';

/**
 * Every filling of a small clue, two words to a filling and three cells to a word. Each cell's field has one bit
 * set, as in a word of candidates, so one AND tests a filling against three cells.
 */
export type Table = readonly number[];

export const FIELD = 10;
export const FIELD_MASK = (1 << FIELD) - 1;
const MAX_CELLS = 6;
const MAX_CACHED_WORDS = 2_000_000;

/** Tables by the size of the clue, then its shape, then its target and operator: small keys keep the lists dense. */
export type TableCache = (Table | undefined)[][][];

let cache: TableCache = [];
let cachedWords = 0;

/** The bits of one cell, by its place in the clue, within a filling's two words. */
export const fieldOf = (low: number, high: number, place: number): number =>
  (place < 3 ? low >> (place * FIELD) : high >> ((place - 3) * FIELD)) & FIELD_MASK;

/** The values that appear anywhere in some words of a filling. */
export const merged = (fields: number): number => (fields | (fields >> FIELD) | (fields >> (2 * FIELD))) & FIELD_MASK;

/** One of the two words, made from some bits for each of a clue's cells. */
export function pack(cells: number[], bitsOf: number[], word: number): number {
  let packed = 0;
  for (let place = Math.min(cells.length, word * 3 + 3) - 1; place >= word * 3; place--) {
    packed = (packed << FIELD) | bitsOf[cells[place]];
  }
  return packed;
}

/** A number that is the same for clues with the same rivals and signs. */
function shapeOf({ rivalry }: Layout, { cells, signs }: Clue): number {
  let shape = 0;
  for (let place = 0; place < cells.length; place++) {
    shape = shape * 2 + (signs && signs[place] < 0 ? 1 : 0);
    for (let earlier = 0; earlier < place; earlier++) {
      shape = shape * 2 + (rivalry[cells[earlier]] & rivalry[cells[place]] ? 1 : 0);
    }
  }
  return shape;
}

function listFillings({ rivalry, maxValue }: Layout, clue: Clue): Table {
  const table: number[] = [];
  const places = range(clue.cells.length);
  const everyValue = upTo(maxValue);
  const options = places.map(() => everyValue);
  const bits = places.slice();
  eachFilling(clue, rivalry, options, (values) => {
    for (let place = 0; place < bits.length; place++) bits[place] = 1 << (values[place] - 1);
    table.push(pack(places, bits, 0), pack(places, bits, 1));
  });
  return table;
}

/** The shared table of a clue's fillings, or null where there would be too many to list. */
export function tableOf(layout: Layout, clue: Clue): Table | null {
  if (layout.maxValue > FIELD || clue.cells.length > MAX_CELLS) return null;
  const { op, target } = clue;
  const tables = (((clue.relation?.tables ?? cache)[layout.maxValue * 8 + clue.cells.length] ??= [])[
    shapeOf(layout, clue)
  ] ??= []);
  const key = target * 5 + (op === '+' ? 0 : op === '*' ? 1 : op === '-' ? 2 : op === '/' ? 3 : 4);
  let table = tables[key];
  if (!table) {
    table = tables[key] = listFillings(layout, clue);
    cachedWords += table.length + 16;
    if (cachedWords > MAX_CACHED_WORDS) [cache, cachedWords] = [[], 0];
  }
  return table;
}
