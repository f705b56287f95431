import { counted, type Editing, type Gap, placeName, type Spot } from '../../core/src/editing.js';
import { cornerOf, middleOf } from '../../core/src/geometry.js';
import { toCell, toPosition } from '../../core/src/grid.js';
import { filled } from '../../core/src/lists.js';
import { puzzleOf } from './generator.js';
import { EDGES, GROUPS, MAX_DIGIT, SIZE, WHITE_CELLS } from './groups.js';
import { type Badge, sumOf, type YaokuPuzzle } from './puzzle.js';

const edgeOf = ({ cells }: Badge): number[] => cells.map((at) => toCell(at, SIZE));

const blanksIn = ({ givens }: YaokuPuzzle): number => WHITE_CELLS.length - givens.flat().filter(Boolean).length;

function sumSpots(puzzle: YaokuPuzzle): Spot<YaokuPuzzle>[] {
  return GROUPS.map((group) => {
    const { direction, row, col, cells } = group;
    const [x, y] = cornerOf(SIZE, toCell([row, col], SIZE));
    // The centre holds two sums, so each has its own half of it.
    const shift = GROUPS.some((other) => other !== group && other.row === row && other.col === col) ? 0.25 : 0;
    const toward = direction === 'across' ? -shift : shift;
    const write = (value: number): YaokuPuzzle => ({
      ...puzzle,
      clues: puzzle.clues.map((sums) =>
        sums.row === row && sums.col === col ? { ...sums, [direction]: value } : sums,
      ),
    });
    return {
      at: [x + 0.5, y + 0.5 + toward],
      ...(shift && { height: 0.5 }),
      name: `sum ${direction} from ${placeName(cells[0], SIZE)}`,
      holds: `${sumOf(puzzle.clues, group) || ''}`,
      cells,
      max: cells.length * MAX_DIGIT,
      write,
      derive: (solution) => write(sumOf(puzzleOf(solution, []).clues, group)!),
    };
  });
}

function badgeSpots(puzzle: YaokuPuzzle): Spot<YaokuPuzzle>[] {
  return EDGES.map((cells) => {
    const badge = puzzle.badges.find((each) => `${edgeOf(each)}` === `${cells}`);
    const others = puzzle.badges.filter((each) => each !== badge);
    const write = (value: number): YaokuPuzzle => ({
      ...puzzle,
      badges: value ? [...others, { cells: cells.map((cell) => toPosition(cell, SIZE)), value }] : others,
    });
    return {
      at: middleOf(SIZE, cells),
      name: `edge between ${cells.map((cell) => placeName(cell, SIZE)).join(' and ')}`,
      holds: badge ? `badge ${badge.value}` : '',
      cells,
      max: MAX_DIGIT * MAX_DIGIT,
      write,
      derive: (solution) => write(puzzleOf(solution, [cells]).badges[0].value),
    };
  });
}

function missing(puzzle: YaokuPuzzle): Gap[] {
  const open = GROUPS.filter((group) => !sumOf(puzzle.clues, group));
  const gaps: Gap[] = [];
  if (open.length) {
    const cells = open.map(({ row, col }) => toCell([row, col], SIZE));
    gaps.push({ text: `${counted(open.length, 'sum is', 'sums are')} still to be typed.`, cells });
  }
  if (puzzle.cards.length !== blanksIn(puzzle)) {
    const cards = counted(puzzle.cards.length, 'card', 'cards');
    gaps.push({
      text: `The tray has ${cards} for ${counted(blanksIn(puzzle), 'blank square', 'blank squares')}.`,
      cells: [],
    });
  }
  return gaps;
}

export const editing: Editing<YaokuPuzzle> = {
  sizes: [SIZE],
  blank: () => puzzleOf(filled(SIZE * SIZE, 0), []),
  tools: [
    { name: 'Sums', help: 'Pick a gray square and type its sum.', width: 1, spots: sumSpots },
    {
      name: 'Badges',
      help: 'Pick an edge and type the product of the two squares beside it.',
      width: 0.5,
      spots: badgeSpots,
    },
  ],
  tray: {
    name: 'Cards',
    read: ({ cards }) => cards,
    write: (puzzle, digits) => ({ ...puzzle, cards: digits.filter(Boolean).sort() }),
  },
  missing,
  workOut: (puzzle, solution) => ({
    ...puzzle,
    ...puzzleOf(solution, puzzle.badges.map(edgeOf), puzzle.givens.flat()),
  }),
  // A full tray gives up a card for a given, and takes it back. One that is still being typed is left alone.
  afterGiven(before, after, cell) {
    if (before.cards.length !== blanksIn(before)) return after;
    const cards = [...before.cards, before.givens.flat()[cell]].filter(Boolean).sort();
    const taken = cards.indexOf(after.givens.flat()[cell]);
    return { ...after, cards: cards.filter((_, index) => index !== taken) };
  },
};
