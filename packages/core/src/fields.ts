import { placed, within } from './error.js';
import { refuse } from './faults.js';
import type { Grid } from './grid.js';
import type { Fields } from './kind.js';

type Reader<Result> = (value: unknown) => Result;

export const isBlank = (value: unknown): boolean => (value ?? '') === '';

/** A short name for a value in a message. It never walks into the value, which may be huge or circular. */
export const found = (value: unknown): string =>
  Array.isArray(value)
    ? `[…${value.length}]`
    : Object(value) === value
      ? '{…}'
      : typeof value === 'string'
        ? `"${value.slice(0, 20)}"`
        : String(value ?? 'nothing');

/** Reads an object whose keys, in any letter case, must be among `keys`. */
export function readObject(value: unknown, keys: string[]): Fields {
  if (!value || typeof value !== 'object' || Array.isArray(value)) refuse('fault.object', { found: found(value) });
  const written = Object.keys(value);
  if (written.every((key) => keys.includes(key))) return value as Fields;
  const fields: Fields = {};
  for (const key of written) {
    const name = key.trim().toLowerCase();
    if (!keys.includes(name)) refuse('fault.key', { keys: keys.join(', ') }, key.slice(0, 40));
    if (name in fields) refuse('fault.twice', {}, key);
    fields[name] = (value as Fields)[key];
  }
  return fields;
}

function asList(value: unknown, length?: number): unknown[] {
  if (!Array.isArray(value)) refuse('fault.list', { found: found(value) });
  if (length && value.length !== length) refuse('fault.length', { length, found: value.length });
  return value;
}

export function readList<Item>(value: unknown, read: Reader<Item>, length?: number): Item[] {
  const items = asList(value, length).slice() as Item[];
  let index = 0;
  try {
    for (; index < items.length; index++) items[index] = read(items[index]);
  } catch (error) {
    throw placed(index, error);
  }
  return items;
}

const fromText = (text: string): number | undefined =>
  !text.trim() ? undefined : /^\d+(\.0+)?$/.test(text.trim()) ? +text : NaN;

/** Makes a reader of whole numbers, which may be quoted. A blank counts as 0 unless told otherwise. */
export const wholeNumber =
  (min: number, max: number, blank = 0): Reader<number> =>
  (value) => {
    const number = (typeof value === 'string' ? fromText(value) : value) ?? blank;
    if (!Number.isInteger(number) || (number as number) < min || (number as number) > max) {
      refuse('fault.number', { min, max, found: found(value) });
    }
    return (number as number) || 0;
  };

/** Reads a row or column number, which unlike a value may not be left blank. */
export const readIndex: Reader<number> = wholeNumber(0, 99, NaN);

/** Makes a reader of `[row, col]` that returns the cell's number. */
export const cellOf =
  (size: number): Reader<number> =>
  (value) => {
    const position = asList(value, 2);
    const row = within(0, position[0], readIndex);
    const col = within(1, position[1], readIndex);
    if (row >= size || col >= size) refuse('fault.outside', { found: `[${row}, ${col}]`, max: size - 1 });
    return row * size + col;
  };

export function readGrid(value: unknown, size: number, maxValue: number): Grid {
  const read = wholeNumber(0, maxValue);
  return readList(value, (row) => readList(row, read, size), size);
}

/** The `givens` key of a puzzle, left out when it has none. */
export function readGivens({ givens }: Fields, size: number, maxValue: number): { givens?: Grid } {
  const grid = isBlank(givens) ? [] : within('givens', givens, (value) => readGrid(value, size, maxValue));
  return grid.some((row) => row.some(Boolean)) ? { givens: grid } : {};
}

/** Reads a list in which no two items may claim the same place, and sorts it by place. */
export function readPlaced<Item>(
  fields: Fields,
  key: string,
  read: Reader<Item>,
  place: (item: Item) => number,
): Item[] {
  const byPlace: Item[] = [];
  const add: Reader<void> = (value) => {
    const item = read(value);
    if (byPlace[place(item)]) refuse('fault.twice');
    byPlace[place(item)] = item;
  };
  within(key, fields[key], (list) => readList(list, add));
  return Object.values(byPlace);
}
