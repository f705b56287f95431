import { edgesAmong } from '../../core/src/grid.js';
import { range } from '../../core/src/lists.js';

export const SIZE = 6;
export const MAX_DIGIT = 9;
const CENTRE = 3 * SIZE + 3;

export type Direction = 'across' | 'down';

/** The white squares that the number in a gray square adds up. */
export interface Group {
  direction: Direction;
  row: number;
  col: number;
  cells: number[];
}

export const isWhite = (cell: number): boolean =>
  cell > SIZE && cell < SIZE * SIZE && cell % SIZE > 0 && cell !== CENTRE;

export const DIRECTIONS: Direction[] = ['across', 'down'];

/** The six groups across, then the six down. */
export const GROUPS: Group[] = DIRECTIONS.flatMap((direction) => {
  const step = direction === 'across' ? 1 : SIZE;
  return range(SIZE * SIZE)
    .filter((gray) => !isWhite(gray) && isWhite(gray + step))
    .map((gray) => {
      const cells = [];
      for (let cell = gray + step; isWhite(cell); cell += step) cells.push(cell);
      return { direction, row: Math.floor(gray / SIZE), col: gray % SIZE, cells };
    });
});

export const WHITE_CELLS: number[] = range(SIZE * SIZE).filter(isWhite);

/** Where a badge may sit. */
export const EDGES: number[][] = edgesAmong(WHITE_CELLS, SIZE);
