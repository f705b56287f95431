import type { Editing, Spot } from '../../core/src/editing.js';
import { range } from '../../core/src/lists.js';
import { cellsAround, circleAt, cornersOf } from './model.js';
import { MAX_SIZE, MIN_SIZE, type NumdokuPuzzle } from './puzzle.js';

function spots(puzzle: NumdokuPuzzle): Spot<NumdokuPuzzle>[] {
  const { size, circles } = puzzle;
  return cornersOf(size).map(({ row, col }) => {
    const circle = circles.find((each) => each.row === row && each.col === col);
    const others = circles.filter((each) => each !== circle);
    const write = (value: number): NumdokuPuzzle => ({
      ...puzzle,
      circles: value ? [...others, { row, col, value }] : others,
    });
    return {
      at: [col, row],
      name: `corner of rows ${row} and ${row + 1}, columns ${col} and ${col + 1}`,
      holds: circle ? `circle ${circle.value}` : '',
      cells: cellsAround(row, col, size),
      max: 4 * size * size,
      write,
      derive: (solution) => write(circleAt({ row, col }, size, solution).value),
    };
  });
}

export const editing: Editing<NumdokuPuzzle> = {
  sizes: range(MAX_SIZE + 1).slice(MIN_SIZE),
  blank: (size) => ({ size, circles: [] }),
  tools: [
    {
      name: 'Circles',
      help: 'Pick a corner and type the sum of the four cells around it.',
      width: 0.6,
      round: true,
      spots,
    },
  ],
  missing: ({ circles }) => (circles.length ? [] : [{ text: 'There is no circle yet.', cells: [] }]),
  workOut(puzzle, solution) {
    const { size, circles } = puzzle;
    const corners = circles.length ? circles : cornersOf(size);
    return {
      ...puzzle,
      circles: corners.map((corner) => circleAt(corner, size, solution)),
    };
  },
};
