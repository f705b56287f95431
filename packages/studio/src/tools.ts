import { placeName, type Spot, type Tool, withValue } from '../../core/src/editing.js';
import { middleOf } from '../../core/src/geometry.js';
import { toCell } from '../../core/src/grid.js';
import type { Puzzle } from '../../engine/src/kinds.js';
import type { Culprit } from '../../engine/src/proof.js';
import { type Draft, kindIn, modelIn, typedIn } from './draft.js';

/** One of a puzzle's own tools, working on the draft around the puzzle. */
function onDraft({ spots, enclose, ...tool }: Tool<Puzzle>): Tool<Draft> {
  return {
    ...tool,
    enclose: enclose && ((draft, cells, solution) => ({ ...draft, puzzle: enclose(draft.puzzle, cells, solution) })),
    spots: (draft) =>
      spots(draft.puzzle).map((spot) => ({
        ...spot,
        write: (value) => ({ ...draft, puzzle: spot.write(value) }),
        derive: (solution) => ({ ...draft, puzzle: spot.derive(solution) }),
        sign(op, solution) {
          const puzzle = spot.sign?.(op, solution);
          return puzzle && { ...draft, puzzle };
        },
      })),
  };
}

function cellSpots(
  draft: Draft,
  holds: (cell: number) => string,
  write: (cell: number, value: number) => Draft,
): Spot<Draft>[] {
  const { size, cells, maxValue } = modelIn(draft).layout;
  return cells.map((cell) => ({
    at: middleOf(size, [cell]),
    name: placeName(cell, size),
    holds: holds(cell),
    cells: [cell],
    max: maxValue,
    write: (value) => write(cell, value),
    derive: (solution) => write(cell, solution[cell]),
  }));
}

function withGiven(draft: Draft, cell: number, value: number): Draft {
  const { puzzle } = draft;
  const after = { ...puzzle, givens: withValue(puzzle.givens, modelIn(draft).layout.size, cell, value) };
  return { ...draft, puzzle: kindIn(draft).editing?.afterGiven?.(puzzle, after, cell) ?? after };
}

export const GIVENS: Tool<Draft> = {
  name: 'Givens',
  help: 'Pick a cell and type the number that readers start with.',
  width: 1,
  spots(draft) {
    const { givens } = modelIn(draft);
    return cellSpots(
      draft,
      (cell) => (givens[cell] ? `given ${givens[cell]}` : ''),
      (cell, value) => withGiven(draft, cell, value),
    );
  },
};

export const SOLUTION: Tool<Draft> = {
  name: 'Solution',
  help: 'Type the finished grid, with or without Enter after each number, and have the clues worked out. Givens stay.',
  width: 1,
  spots(draft) {
    const { givens } = modelIn(draft);
    const { values } = typedIn(draft);
    return cellSpots(
      draft,
      (cell) => (givens[cell] ? `given ${givens[cell]}` : `${values[cell] || ''}`),
      (cell, value) =>
        givens[cell]
          ? draft
          : { ...draft, typed: givens.map((_, other) => (other === cell ? value : (draft.typed[other] ?? 0))) },
    );
  },
};

/** None for a kind of puzzle that cannot be drawn by hand. */
export function toolsFor(draft: Draft): Tool<Draft>[] {
  const { editing } = kindIn(draft);
  return editing ? [...editing.tools.map(onDraft), GIVENS, SOLUTION] : [];
}

export interface Place {
  tool: Tool<Draft>;
  spot: Spot<Draft>;
}

/** Where a proof's culprit is typed. */
export function spotsOf(draft: Draft, { path, cells: positions }: Culprit): Place[] {
  const cells = positions.map((at) => toCell(at, modelIn(draft).layout.size));
  const fieldOf = ({ puzzle }: Draft): string => JSON.stringify(Reflect.get(puzzle, path.split('[')[0]));
  return toolsFor(draft).flatMap((tool) =>
    tool
      .spots(draft)
      .filter(
        (spot) => spot.holds && spot.cells.length === cells.length && spot.cells.every((cell) => cells.includes(cell)),
      )
      // A sum and a badge can speak of the same two cells.
      .filter((spot) => fieldOf(spot.write(0)) !== fieldOf(draft))
      .map((spot) => ({ tool, spot })),
  );
}

/** Whether a tool's spots are the cells themselves, and not clues that are printed beside them. */
export const isOnCells = (tool: Tool<Draft>): boolean => !!tool.enclose || tool === GIVENS || tool === SOLUTION;
