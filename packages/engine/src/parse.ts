import type { Model } from '../../core/src/model.js';
import { parseText, readPuzzle } from '../../core/src/read.js';
import { kindNamed, kindOf, type Puzzle } from './kinds.js';
import { decoded } from './text.js';

/** Checks JSON or a code, as text or bytes, and returns plain JSON in a fixed order. Throws a `PuzzleError` that names the fault. */
export function parsePuzzle(source: string | object): Puzzle {
  const input = decoded(source);
  const data = typeof input === 'string' ? parseText(input, kindNamed) : input;
  return readPuzzle(kindOf(data), data);
}

export function modelOf(input: string | object): Model {
  const puzzle = parsePuzzle(input);
  return kindOf(puzzle).describe(puzzle);
}
