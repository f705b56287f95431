import { within } from '../../core/src/error.js';
import type { Model } from '../../core/src/model.js';
import { parseText, readPuzzle } from '../../core/src/read.js';
import { kindNamed, kindOf, type Puzzle } from './kinds.js';
import { checkKeys } from './repeated-keys.js';
import { decoded } from './text.js';

/** Checks JSON or a code, as text or bytes, and returns plain JSON in a fixed order. Throws a `PuzzleError` that names the fault. */
export function parsePuzzle(source: string | object): Puzzle {
  const input = decoded(source);
  const data = typeof input === 'string' ? parseText(input, kindNamed) : input;
  if (typeof input === 'string') checkKeys(input, data);
  const kind = kindOf(data);
  const puzzle = readPuzzle(kind, data);
  // A key's value may be JSON text in its turn, as it is in an attribute.
  for (const [key, value] of Object.entries(data as object)) {
    if (typeof value === 'string' && kind.keys.includes(key.trim().toLowerCase())) {
      within(key, value, () => checkKeys(value));
    }
  }
  return puzzle;
}

export function modelOf(input: string | object): Model {
  const puzzle = parsePuzzle(input);
  return kindOf(puzzle).describe(puzzle);
}
