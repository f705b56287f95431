import { found } from '../../../core/src/fields.js';
import type { Puzzle } from '../kinds.js';
import { decoded } from '../text.js';
import { fail } from './errors.js';
import { type Entry, PuzzleReader } from './reader.js';

export const LINE_BREAK = /\r\n|\r|\n/;

/** Every puzzle in the text, whatever its format. The first fault is thrown, as an `ImportError` with its line. */
export const importPuzzles = (input: string | Uint8Array | ArrayBuffer): Puzzle[] =>
  importWithHeadings(input).map(({ puzzle }) => puzzle);

/** A puzzle, and the lines above it that were passed over. */
export interface Headed {
  puzzle: Puzzle;
  headings: string[];
}

export function importWithHeadings(input: string | Uint8Array | ArrayBuffer): Headed[] {
  const text = decoded<string>(input);
  if (typeof text !== 'string') fail(`Expected text or a file’s bytes, found ${found(text)}.`);
  const reader = new PuzzleReader();
  const lines = text.split(LINE_BREAK);
  const headings: string[] = [];
  const puzzlesIn = (entries: Entry[]): Headed[] =>
    entries.flatMap((entry) => {
      if ('error' in entry) throw entry.error;
      if ('puzzle' in entry) return { puzzle: entry.puzzle, headings: headings.splice(0) };
      headings.push(entry.heading);
      return [];
    });
  const puzzles = [...lines.flatMap((line) => puzzlesIn(reader.push(line))), ...puzzlesIn(reader.end())];
  return puzzles.length ? puzzles : fail('There is no puzzle here.');
}
