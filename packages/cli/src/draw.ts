// Draws any puzzle as text. It reads the model alone: a clue's cells say where its label goes.
import { SIGNS } from '../../calcudoku/src/geometry.js';
import { type Grid, type Position, toCell, toPosition } from '../../core/src/grid.js';
import { copiesLeft } from '../../core/src/layout.js';
import { range } from '../../core/src/lists.js';
import type { Clue, Model } from '../../core/src/model.js';
import type { Puzzle } from '../../engine/src/kinds.js';
import { modelOf } from '../../engine/src/parse.js';

/** Indexed by the walls that meet: 1 left, 2 right, 4 up, 8 down. */
const JOINS = '·───│┘└┴│┐┌┬│┤├┼';
const GRAY = '░';
const MARK = '?';

/** A cell is a wall, a line for its clue and a line for its value. */
const HEIGHT = 3;
const MIN_WIDTH = 7;

const labelOf = ({ target, op, relation }: Clue): string => relation?.sign ?? `${target}${SIGNS[op]}`;

/** Clues are cages when each cell is in just one, and the cells are not all one pool. */
function cagesOf({ layout, clues }: Model): Clue[] | undefined {
  const cageAt: Clue[] = [];
  for (const clue of clues) for (const cell of clue.cells) cageAt[cell] = clue;
  const count = clues.reduce((sum, { cells }) => sum + cells.length, 0);
  const areCages =
    count === layout.cells.length && layout.cells.every((cell) => cageAt[cell] && !cageAt[cell].relation);
  return layout.stocks.length > 1 && areCages ? cageAt : undefined;
}

function cardsOf({ layout }: Model, values: number[]): string[] {
  const tray = layout.stocks.find(({ copies }) => copies);
  if (!tray) return [];
  const cards = range(layout.maxValue).flatMap((index) =>
    Array<number>(copiesLeft(tray, values, index + 1)).fill(index + 1),
  );
  return cards.length ? [`Cards: ${cards.join(' ')}`] : [];
}

/** @param marked Cells that get a question mark. */
export function draw(puzzle: Puzzle, grid?: Grid, marked: Position[] = []): string[] {
  const model = modelOf(puzzle);
  const { size, cells } = model.layout;
  const cageAt = cagesOf(model);
  const width = Math.max(MIN_WIDTH, ...model.clues.map((clue) => labelOf(clue).length + 1));
  const canvas = range(size * HEIGHT + 1).map(() => Array<string>(size * width + 1).fill(' '));
  const put = (y: number, x: number, text: string): void =>
    [...text].forEach((symbol, at) => (canvas[y][x + at] = symbol));
  const centre = (y: number, x: number, text: string): void => put(y, Math.round(x - text.length / 2), text);
  const cornerOf = (cell: number): Position => {
    const [row, col] = toPosition(cell, size);
    return [row * HEIGHT, col * width];
  };

  const regionAt = (row: number, col: number): unknown =>
    Math.min(row, col) < 0 || Math.max(row, col) >= size ? 'outside' : (cageAt?.[row * size + col] ?? row * size + col);
  const wallAbove = (row: number, col: number): boolean => regionAt(row - 1, col) !== regionAt(row, col);
  const wallBefore = (row: number, col: number): boolean => regionAt(row, col - 1) !== regionAt(row, col);
  for (const row of range(size + 1)) {
    for (const col of range(size + 1)) {
      const [y, x] = [row * HEIGHT, col * width];
      const arms = [wallAbove(row, col - 1), wallAbove(row, col), wallBefore(row - 1, col), wallBefore(row, col)];
      put(y, x, JOINS[arms.reduce((bits, isWall, arm) => bits | (+isWall << arm), 0)]);
      if (wallAbove(row, col)) put(y, x + 1, '─'.repeat(width - 1));
      if (wallBefore(row, col)) for (let line = 1; line < HEIGHT; line++) put(y + line, x, '│');
    }
  }

  const values = grid?.flat() ?? model.givens;
  const marks = marked.map((position) => toCell(position, size));
  for (const cell of range(size * size)) {
    const [y, x] = cornerOf(cell);
    if (cells.includes(cell)) centre(y + 2, x + width / 2, `${values[cell] || ''}${marks.includes(cell) ? MARK : ''}`);
    else for (let line = 1; line < HEIGHT; line++) put(y + line, x + 1, GRAY.repeat(width - 1));
  }

  for (const clue of model.clues) {
    const [first, second] = clue.cells;
    const [y, x] = cornerOf(first);
    const isAcross = second === first + 1;
    const before = first - (isAcross ? 1 : size);
    if (cageAt) put(y + 1, x + 1, second === undefined ? '' : labelOf(clue));
    else if (clue.op === '+' && !cells.includes(before) && cells.length < size * size) {
      // A run's sum stands in the gray square before it.
      const [top, left] = cornerOf(before);
      if (isAcross) put(top + 1, left + width - 3, `${clue.target}→`.padStart(3, GRAY));
      else put(top + 2, left + 1, `${clue.target}↓`);
    } else {
      // Any other stands on the edge or the corner that its cells share.
      const [bottom, right] = cornerOf(clue.cells.at(-1)!);
      const label = clue.op === '+' ? `(${clue.target})` : labelOf(clue);
      centre(bottom > y ? bottom : y + 1, right > x ? right + 0.5 : x + width / 2, label);
    }
  }
  return [...canvas.map((line) => line.join('')), ...cardsOf(model, values)];
}
