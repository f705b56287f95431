import { evaluate, isMet, operatorsOf } from '../../core/src/arithmetic.js';
import { counted, type Editing, type Gap, placeName, type Spot, type Tool } from '../../core/src/editing.js';
import { middleOf } from '../../core/src/geometry.js';
import { toPosition, neighboursOf } from '../../core/src/grid.js';
import { range } from '../../core/src/lists.js';
import type { Clue, Operator } from '../../core/src/model.js';
import { Random } from '../../core/src/random.js';
import { cut } from './cages.js';
import { SIGNS } from './geometry.js';
import { describe } from './model.js';
import { type CalcudokuPuzzle, MAX_SIZE, MIN_SIZE, toOperator } from './puzzle.js';

const cagesOf = (puzzle: CalcudokuPuzzle): Clue[] => describe(puzzle).clues;

const withCages = (puzzle: CalcudokuPuzzle, cages: Clue[]): CalcudokuPuzzle => ({
  ...puzzle,
  cages: cages.map(({ cells, op, target }) => ({
    cells: cells.toSorted((a, b) => a - b).map((cell) => toPosition(cell, puzzle.size)),
    ...(cells.length > 1 && { op }),
    target,
  })),
});

const unclued = (cells: number[]): Clue => ({ cells, op: '+', target: 0 });

const suits = (op: Operator, cells: number[]): boolean =>
  op === '?' || operatorsOf({ cells, op: '?', target: 0 }).includes(op);

const digitsIn = ({ cells }: Clue, solution: number[]): number[] => cells.map((cell) => solution[cell]);

/** The cage with a clue that the solution makes. It keeps its operator where it can. */
function fitted(cage: Clue, solution: number[]): Clue {
  const digits = digitsIn(cage, solution);
  if (isMet(cage, digits)) return cage;
  const wanted: Operator[] = cage.target ? [...operatorsOf(cage), '-'] : ['/', '-', digits.length === 3 ? '*' : '+'];
  const op = wanted.find((each) => suits(each, cage.cells) && Number.isInteger(evaluate(each, digits)))!;
  return { cells: cage.cells, op: cage.op === '?' ? '?' : op, target: evaluate(op, digits) };
}

/** Splits cells into the pieces that hang together. */
function piecesOf(cells: number[], size: number): number[][] {
  if (!cells.length) return [];
  const piece = new Set([cells[0]]);
  for (const cell of piece) for (const other of neighboursOf(cell, size)) if (cells.includes(other)) piece.add(other);
  return [
    [...piece],
    ...piecesOf(
      cells.filter((cell) => !piece.has(cell)),
      size,
    ),
  ];
}

/** A cage that changes shape loses its clue, since the clue was about other cells. */
function enclose(puzzle: CalcudokuPuzzle, cells: number[], solution?: number[]): CalcudokuPuzzle {
  const cages = cagesOf(puzzle);
  const left = (cage: Clue): number[] => cage.cells.filter((cell) => !cells.includes(cell));
  if (cages.some((cage) => cage.cells.length === cells.length && !left(cage).length)) return puzzle;
  const fresh = (piece: number[]): Clue => (solution ? fitted(unclued(piece), solution) : unclued(piece));
  const others = cages.flatMap((cage) =>
    left(cage).length === cage.cells.length ? [cage] : piecesOf(left(cage), puzzle.size).map(fresh),
  );
  return withCages(puzzle, [...others, fresh(cells)]);
}

function inWords({ cells, op, target }: Clue): string {
  const clue = !target ? 'no clue yet' : cells.length > 1 ? `${target}${SIGNS[op]}` : target;
  return `cage of ${counted(cells.length, 'cell', 'cells')}, ${clue}`;
}

function spots(puzzle: CalcudokuPuzzle): Spot<CalcudokuPuzzle>[] {
  const { size } = puzzle;
  const cages = cagesOf(puzzle);
  return range(size * size).map((cell) => {
    const drawn = cages.find(({ cells }) => cells.includes(cell));
    const cage = drawn ?? unclued([cell]);
    const others = cages.filter((each) => each !== drawn);
    const become = (next: Clue): CalcudokuPuzzle => withCages(puzzle, [...others, next]);
    return {
      at: middleOf(size, [cell]),
      name: placeName(cell, size),
      holds: drawn ? inWords(drawn) : '',
      cells: cage.cells,
      max: cage.cells.length > 1 ? Number.MAX_SAFE_INTEGER : size,
      // Erasing takes the clue first, and then the cage.
      write: (target) =>
        target || (cage.target && cage.cells.length > 1) ? become({ ...cage, target }) : withCages(puzzle, others),
      derive: (solution) => become(fitted(cage, solution)),
      sign(op, solution) {
        if (cage.cells.length < 2 || !suits(op, cage.cells)) return;
        const signed = { ...cage, op };
        const refitted = solution && isMet(cage, digitsIn(cage, solution)) && fitted(signed, solution);
        return become(refitted && refitted.op === op ? refitted : signed);
      },
    };
  });
}

const uncaged = (size: number, cages: Clue[]): number[] =>
  range(size * size).filter((cell) => !cages.some(({ cells }) => cells.includes(cell)));

function missing(puzzle: CalcudokuPuzzle): Gap[] {
  const cages = cagesOf(puzzle);
  const loose = uncaged(puzzle.size, cages);
  const bare = cages.filter(({ target }) => !target);
  return [
    { text: `${counted(loose.length, 'cell is', 'cells are')} in no cage.`, cells: loose },
    { text: `${counted(bare.length, 'cage has', 'cages have')} no clue.`, cells: bare.flatMap(({ cells }) => cells) },
  ].filter(({ cells }) => cells.length);
}

/** Cells that are in no cage yet are cut into cages as the generator would. */
function workOut(puzzle: CalcudokuPuzzle, solution: number[]): CalcudokuPuzzle {
  const { size } = puzzle;
  const cages = cagesOf(puzzle);
  const order = { size, grade: 0, random: new Random(`${solution}`) };
  const pieces = piecesOf(uncaged(size, cages), size).flatMap((region) => cut(region, order) ?? [region]);
  return withCages(
    puzzle,
    [...cages, ...pieces.map(unclued)].map((cage) => fitted(cage, solution)),
  );
}

const cages: Tool<CalcudokuPuzzle> = {
  name: 'Cages',
  help: 'Drag across cells to draw a cage, or use Shift with the arrow keys. Then type its clue, such as 12×.',
  width: 1,
  spots,
  enclose,
  readOperator: toOperator,
  operators: [
    ['+', SIGNS['+'], 'Plus'],
    ['-', SIGNS['-'], 'Minus'],
    ['*', SIGNS['*'], 'Times'],
    ['/', SIGNS['/'], 'Divided by'],
    ['?', '?', 'Hidden operator'],
  ],
};

export const editing: Editing<CalcudokuPuzzle> = {
  sizes: range(MAX_SIZE + 1).slice(MIN_SIZE),
  blank: (size) => ({ size, cages: [] }),
  tools: [cages],
  missing,
  workOut,
};
