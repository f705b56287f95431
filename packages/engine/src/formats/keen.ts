// The game IDs of Keen, in Simon Tatham's Portable Puzzle Collection: `size:walls,clues`.
import type { CalcudokuPuzzle } from '../../../calcudoku/src/puzzle.js';
import { found } from '../../../core/src/fields.js';
import { range } from '../../../core/src/lists.js';
import { assemble, checkSize, type Line, ownersOf } from './cages.js';
import { fail } from './errors.js';

export const KEEN_ID = /^\d+(?:d[a-z])?m?(?::[_a-z]\w*(?:,|$)|#\S)/i;

const LETTERS = 'asmd';
const OPERATORS = '+-*/';

/** A symbol's place is the number of open edges before its wall. */
const RUNS = '_abcdefghijklmnopqrstuvwxyz';
/** This one alone has no wall after it. */
const LONG_RUN = RUNS.indexOf('y');

/** Keen keeps the operator in the bits above a target. */
const MAX_TARGET = 2 ** 29 - 1;

/** Left-right neighbours row by row, then up-down neighbours column by column. */
function edgesOf(size: number): [number, number][] {
  const steps = range(size).flatMap((line) => range(size - 1).map((at) => [line, at]));
  return [
    ...steps.map(([row, col]): [number, number] => [row * size + col, row * size + col + 1]),
    ...steps.map(([col, row]): [number, number] => [row * size + col, (row + 1) * size + col]),
  ];
}

/** The cells of each cage, in the order of their first cells. */
function readWalls(walls: string, size: number): number[][] {
  const edges = edgesOf(size);
  let owners = range(size * size);
  let at = 0;
  for (const [, symbol, times] of walls.matchAll(/([_a-z])(\d*)/g)) {
    const open = RUNS.indexOf(symbol);
    for (let left = Math.max(+times, 1); left--;) {
      if (at + open > edges.length) fail(`This Keen ID has too many walls for size ${size}.`);
      for (const edge of edges.slice(at, at + open)) {
        const [kept, merged] = edge.map((cell) => owners[cell]).sort((a, b) => a - b);
        owners = owners.map((first) => (first === merged ? kept : first));
      }
      at += open + (open === LONG_RUN ? 0 : 1);
    }
  }
  if (at <= edges.length) fail(`This Keen ID has too few walls for size ${size}.`);
  return [...new Set(owners)].map((first) => range(size * size).filter((cell) => owners[cell] === first));
}

export function readKeen({ text, line }: Line): CalcudokuPuzzle {
  if (/^\w+#/.test(text)) {
    fail('A Keen ID with # is a random seed, not a puzzle. Copy the ID with a colon, from Game > Specific in Keen.');
  }
  const [, side, walls, rest] = /^(\d+)\w*:(\w+),?(.*)$/s.exec(text.toLowerCase())!;
  const size = +side;
  checkSize(size);
  const groups = readWalls(walls, size);
  const written = rest.replace(/(?<!\s)\s+#.*/, '');
  const stray = written.replace(/^([asmd]\d+)*/, '');
  if (stray) fail(`This Keen ID has ${found(stray)} where a clue belongs: a, s, m or d, then a number.`);
  const clues = written.match(/[asmd]\d+/g) ?? [];
  if (clues.length !== groups.length) fail(`This Keen ID has ${groups.length} cages, but ${clues.length} clues.`);
  const cages = clues.map((clue, index) => ({
    name: `Cage ${index + 1} (${clue})`,
    line,
    clue: clue.slice(1) + OPERATORS[LETTERS.indexOf(clue[0])],
    cells: groups[index],
  }));
  return assemble(size, cages, String);
}

export function writeKeen(puzzle: CalcudokuPuzzle): string {
  const clues = puzzle.cages.map(({ op = '+', target }) => {
    if (op === '?') fail('A Keen ID cannot hold a hidden operator. Use json, code, grid, cages or a1.');
    if (target > MAX_TARGET) fail(`A Keen ID cannot hold a target above ${MAX_TARGET}. Use another format.`);
    return LETTERS[OPERATORS.indexOf(op)] + target;
  });
  const owners = ownersOf(puzzle);
  const walls = edgesOf(puzzle.size)
    .map(([from, to]) => (owners[from] === owners[to] ? '.' : '|'))
    .join('')
    .split('|')
    .map(({ length }) => RUNS[LONG_RUN].repeat(Math.floor(length / LONG_RUN)) + RUNS[length % LONG_RUN])
    .join('')
    .replace(/(.)\1{2,}/g, (run, symbol: string) => symbol + run.length);
  return `${puzzle.size}:${walls},${clues.join('')}`;
}
