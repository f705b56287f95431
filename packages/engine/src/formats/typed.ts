// Puzzles that are typed over several lines. Blank lines may part two puzzles or lie within one, so content decides.
import type { CalcudokuPuzzle } from '../../../calcudoku/src/puzzle.js';
import { PuzzleError } from '../../../core/src/error.js';
import { found } from '../../../core/src/fields.js';
import { cageOf, isSizeLine, readCageLines, readSizeLine } from './cage-lines.js';
import { type Line, MAX_HEADINGS, type PassOver, UNCAGED } from './cages.js';
import { fail } from './errors.js';
import { cluesOf, isClueList, isRow, isSpaced, labelsOf, readLabelGrid } from './label-grid.js';

export type Role = 'size' | 'cage' | 'clues' | 'row';

export interface TypedLine extends Line {
  /** Missing for a line that belongs to no format. */
  role?: Role;
}

const SMALLEST_GRID = 9;

/** A line without its comment, or the quotes and empty columns that a spreadsheet adds. */
export const tidied = (written: string): string =>
  written
    .split('#')[0]
    .replace(/["\s]+/g, ' ')
    .replace(/^[ ,;]+|(?<![ ,;])[ ,;]+$/g, '');

export function roleOf(text: string): Role | undefined {
  if (isSizeLine(text)) return 'size';
  // `1 2 2` is a row, while `12 1,2` and `3 x A1` are cages.
  if (isRow(text) && !/^\d+(\s+\d+,|[\s,;]+(x[\s,;]+)?[a-w]\d|\s+x\s)/i.test(text)) return 'row';
  if (cageOf(text) && !/^\d+=\d+$/.test(text)) return 'cage';
  return isClueList(text) ? 'clues' : undefined;
}

const having = (lines: TypedLine[], wanted: Role): TypedLine[] => lines.filter(({ role }) => role === wanted);

/** The lines above the first cage or clue. */
function leadOf(lines: TypedLine[]): TypedLine[] {
  const end = lines.findIndex(({ role }) => role === 'cage' || role === 'clues');
  return end < 0 ? lines : lines.slice(0, end);
}

/** Any short word could be a row of labels, so it takes a square of them, or two rows that are spaced alike. */
function holdGrid(lines: TypedLine[]): boolean {
  const rows = having(lines, 'row').map(({ text }) => ({ text, width: labelsOf(text).length }));
  return rows.some(({ text, width }) => {
    const alike = rows.filter((row) => row.width === width && isSpaced(row.text) === isSpaced(text));
    return alike.length >= (isSpaced(text) ? 2 : width);
  });
}

/** Whether these lines are no puzzle, though some look like the start of one. */
export const areHeadings = (lines: TypedLine[]): boolean =>
  lines.length === 1
    ? lines[0].role !== 'clues'
    : lines.length <= MAX_HEADINGS && leadOf(lines).length === lines.length && !holdGrid(lines);

/** Whether a line that follows a blank one starts another puzzle. */
export function startsAnother(lines: TypedLine[], { text, role }: TypedLine): boolean {
  const lead = leadOf(lines);
  const body = holdGrid(lead) ? lines : lines.slice(lead.length);
  const [cages, clues, rows] = (['cage', 'clues', 'row'] as const).map((each) => having(body, each));
  if (!role || role === 'size') return true;
  if (clues.length && rows.length) {
    const cluesLead = clues[0].line < rows.at(-1)!.line;
    if (role === 'row') return !cluesLead || rows.length >= labelsOf(rows.at(-1)!.text).length;
    if (role === 'cage' || cluesLead) return true;
    const labels = new Set(clues.flatMap((each) => cluesOf(each.text).map(([label]) => label)));
    return cluesOf(text).some(([label]) => labels.has(label));
  }
  const cells = cages.flatMap((each) => cageOf(each.text)!.cells);
  const taken = new Set(cells);
  const next = cageOf(text)?.cells;
  const isLike = (name: string): boolean => isNaN(+name) === isNaN(+cells[0]);
  return cells.length >= SMALLEST_GRID && (!next || next.some((name) => taken.has(name) || !isLike(name)));
}

/** Under a size, a line that begins with a number or a sign is more likely a mistyped cage. */
const isWording = ({ text, role }: TypedLine, isUnderSize: boolean): boolean =>
  role ? role === 'row' && !cageOf(text) : !isUnderSize || /^\p{L}{2}/u.test(text);

function readLines(lines: TypedLine[], passOver: PassOver): CalcudokuPuzzle {
  const [sizeLine] = having(lines.slice(0, Math.max(2, leadOf(lines).length)), 'size');
  const size = sizeLine && readSizeLine(sizeLine);
  const rest = lines.filter((each) => each !== sizeLine);
  if (
    having(rest, 'clues').length > having(rest, 'cage').length ||
    (having(rest, 'clues')[0] && having(rest, 'row')[1])
  ) {
    const puzzle = readLabelGrid(rest, passOver);
    if (size && size !== puzzle.size) fail(`The size is given as ${size}, but the grid has ${puzzle.size} rows.`);
    return puzzle;
  }
  if (!having(rest, 'cage').length) fail('These labels have no clues. Add a line such as: a=3+ b=6x');
  for (let count = 0; count < MAX_HEADINGS && isWording(rest[0], rest[0].line > sizeLine?.line); count++)
    passOver(rest.shift()!);
  return readCageLines(rest, size);
}

/** @param above The heading that was passed over just before these lines, if there is one. */
export function readTyped(lines: TypedLine[], above: Line | undefined, passOver: PassOver): CalcudokuPuzzle {
  let last = above;
  try {
    return readLines(lines, (heading) => passOver((last = heading)));
  } catch (error) {
    // A slip in the first cage makes it look like a heading.
    if (!last || !(error instanceof PuzzleError) || error.key !== UNCAGED) throw error;
    fail(`${error.message} If ${found(last.text)} is a cage and no heading, it is mistyped.`, last.line);
  }
}
