// A grid of labels, with a list of clues before or after it.
import type { CalcudokuPuzzle } from '../../../calcudoku/src/puzzle.js';
import { found } from '../../../core/src/fields.js';
import { toGrid } from '../../../core/src/grid.js';
import { assemble, checkSize, type Line, MAX_HEADINGS, ownersOf, type PassOver, type WrittenCage } from './cages.js';
import { fail, refuseOblong } from './errors.js';

const LABEL = String.raw`(?:\p{L}{1,2}|\p{L}?\d{1,3})`;
const ROW = new RegExp(String.raw`^${LABEL}(?:[\s,;]+${LABEL}){2,}$|^[a-z]{3,9}$`, 'iu');
const CLUES = new RegExp(String.raw`^${LABEL}\s*[=:]\s*\D?\d`, 'u');
const [BY_EQUALS, BY_COLON] = ['=', ':'].map((sign) => new RegExp(String.raw`(?:^|[\s,;])(${LABEL})\s*${sign}`, 'u'));

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

export const isRow = (text: string): boolean => ROW.test(text);
export const isClueList = (text: string): boolean => CLUES.test(text);

export const isSpaced = (text: string): boolean => /[\s,;]/.test(text);

/** A row of one-letter labels needs no spaces. */
export const labelsOf = (text: string): string[] => text.split(isSpaced(text) ? /[\s,;]+/ : '');

export function cluesOf(text: string): [label: string, clue: string][] {
  const [, ...parts] = text.split(text.includes('=') ? BY_EQUALS : BY_COLON);
  return parts.flatMap((label, at) => (at % 2 ? [] : [[label, parts[at + 1].replace(/[,;]\s*$/, '').trim()]]));
}

/** A title such as "Monday" looks like a row, until the grid is whole without it and it is unlike the last row. */
function countHeadings(rows: Line[], cages: Map<string, WrittenCage>): number {
  const last = rows.findLast(({ text }) => isRow(text));
  if (!last) return 0;
  const size = labelsOf(last.text).length;
  const isLikeLast = ({ text }: Line): boolean =>
    isSpaced(text) === isSpaced(last.text) &&
    labelsOf(text).length === size &&
    labelsOf(text).every((label) => cages.has(label));
  const spare = rows.slice(0, Math.max(0, Math.min(MAX_HEADINGS, rows.indexOf(last) + 1 - size)));
  return spare.some(isLikeLast) ? spare.findIndex(isLikeLast) : spare.length;
}

export function readLabelGrid(lines: Line[], passOver: PassOver): CalcudokuPuzzle {
  const cages = new Map<string, WrittenCage>();
  const rows: Line[] = [];
  for (const each of lines) {
    const { text, line } = each;
    if (isClueList(text)) {
      for (const [label, clue] of cluesOf(text)) {
        if (cages.has(label)) fail(`The label ${label} has two clues.`, line);
        cages.set(label, { name: `Cage ${label}`, line, clue, cells: [] });
      }
    } else rows.push(each);
  }
  for (const heading of rows.splice(0, countHeadings(rows, cages))) passOver(heading);
  const odd = rows.find(({ text }) => !isRow(text));
  if (odd) fail(`Expected a row of three or more labels, or clues such as a=12x, found ${found(odd.text)}.`, odd.line);
  if (!rows.length) fail('These clues have no grid of labels.');
  const size = labelsOf(rows[0].text).length;
  rows.forEach(({ text, line }, row) => {
    const labels = labelsOf(text);
    if (labels.length !== size) fail(`This row has ${labels.length} labels, but the first has ${size}.`, line);
    labels.forEach((label, col) => {
      const cage = cages.get(label) ?? fail(`The label ${label} has no clue. Letter case matters in labels.`, line);
      cage.cells.push(row * size + col);
    });
  });
  if (rows.length !== size) refuseOblong(size, rows.length, rows[0].line);
  checkSize(size, rows[0].line);
  for (const { name, line, cells } of cages.values()) if (!cells.length) fail(`${name} is not in the grid.`, line);
  return assemble(size, [...cages.values()], String);
}

export function writeLabelGrid(puzzle: CalcudokuPuzzle): string {
  const { size, cages } = puzzle;
  const useLetters = cages.length <= LETTERS.length;
  const label = (index: number): string => (useLetters ? LETTERS[index] : `${index + 1}`);
  const clues = cages.map(({ op = '', target }, index) => `${label(index)}=${target}${op.replace('*', 'x')}`);
  const rows = toGrid(ownersOf(puzzle), size).map((row) =>
    row.map((index) => label(index).padStart(useLetters ? 1 : 2)).join(' '),
  );
  // A bare number is how this format hides an operator.
  return [clues.join(' ').replaceAll('?', ''), ...rows].join('\n');
}
