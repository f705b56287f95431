import type { Puzzle } from '../kinds.js';
import { fail } from './errors.js';
import { type Entry, PuzzleReader } from './reader.js';

export const LINE_BREAK = /\r\n|\r|\n/;

/** Every puzzle in the text, whatever its format. The first fault is thrown, as an `ImportError` with its line. */
export const importPuzzles = (text: string): Puzzle[] => importWithHeadings(text).map(({ puzzle }) => puzzle);

/** A puzzle, and the lines above it that were passed over. */
export interface Headed {
  puzzle: Puzzle;
  headings: string[];
}

export function importWithHeadings(text: string): Headed[] {
  const reader = new PuzzleReader();
  const lines = text.split(LINE_BREAK);
  const headings: string[] = [];
  const puzzlesIn = (entries: Entry[]): Headed[] =>
    entries.flatMap((entry) => {
      if ('error' in entry) throw entry.error;
      if ('puzzle' in entry) return { puzzle: entry.puzzle, headings: headings.splice(0) };
      headings.push(lines[entry.line - 1].trim());
      return [];
    });
  const puzzles = [...lines.flatMap((line) => puzzlesIn(reader.push(line))), ...puzzlesIn(reader.end())];
  return puzzles.length ? puzzles : fail('There is no puzzle here.');
}
