import { found } from '../../../core/src/fields.js';
import { CREDITS } from '../../../core/src/kind.js';
import { toCode } from '../code.js';
import { kindOf, type Puzzle } from '../kinds.js';
import { parsePuzzle } from '../parse.js';
import { writeLettered, writeNumbered } from './cage-lines.js';
import { fail } from './errors.js';
import { writeKeen } from './keen.js';
import { writeLabelGrid } from './label-grid.js';
import { guarded } from './spreadsheet.js';

export const FORMATS = ['json', 'code', 'grid', 'cages', 'a1', 'keen'] as const;

export type Format = (typeof FORMATS)[number];

const TYPED = { grid: writeLabelGrid, cages: writeNumbered, a1: writeLettered };

/** Refuses a puzzle whose rules the format cannot hold. A Keen ID alone has no room for a title or an author. */
export function exportPuzzle(input: Puzzle | string, format: Format): string {
  if (!FORMATS.includes(format)) fail(`Unknown format ${found(format)}. The formats are ${FORMATS.join(', ')}.`);
  const puzzle = parsePuzzle(input);
  if (format === 'json') return JSON.stringify(puzzle);
  if (format === 'code') return toCode(puzzle);
  if (!('cages' in puzzle)) {
    fail(`The ${format} format holds only Calcudoku, and this is a ${kindOf(puzzle).drawing.name}. Use json or code.`);
  }
  if (puzzle.givens) fail(`The ${format} format cannot hold givens. Use json or code.`);
  if (format === 'keen') return writeKeen(puzzle);
  const credits = CREDITS.flatMap((key) => (puzzle[key] ? `# ${key}: ${puzzle[key].replace(/\s+/g, ' ')}` : []));
  return [...credits.map((line) => guarded(line.trim())), TYPED[format](puzzle)].join('\n');
}
