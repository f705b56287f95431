import { range, total } from './lists.js';

// Drawings measure in cells from the board's top left corner, so that screen and print can share them.

export type Point = [x: number, y: number];

/** A cell's top left corner, which is also its column and row. */
export const cornerOf = (size: number, cell: number): Point => [cell % size, Math.floor(cell / size)];

/** The point in the middle of some cells: on the edge between two, or the corner between four. */
export function middleOf(size: number, cells: number[]): Point {
  const mean = (axis: number): number => total(cells.map((cell) => cornerOf(size, cell)[axis])) / cells.length + 0.5;
  return [mean(0), mean(1)];
}

/** An SVG path of the thin lines between cells. */
export const gridPath = (size: number): string =>
  range(size - 1)
    .map((line) => `M${line + 1} 0v${size}M0 ${line + 1}h${size}`)
    .join('');

/** An SVG path of the board's edge. */
export const borderPath = (size: number): string => `M0 0h${size}v${size}H0z`;

/** An SVG path of the board's edge and of every edge between two regions. Square line caps make its joins. */
export function outlinePath(size: number, regionOf: (cell: number) => unknown): string {
  let path = borderPath(size);
  for (const cell of range(size * size)) {
    const [x, y] = cornerOf(size, cell);
    if (x && regionOf(cell) !== regionOf(cell - 1)) path += `M${x} ${y}v1`;
    if (y && regionOf(cell) !== regionOf(cell - size)) path += `M${x} ${y}h1`;
  }
  return path;
}
