import { evaluate } from '../arithmetic.js';
import { middleOf } from '../geometry.js';
import { createLadder, type Rule } from '../ladder.js';
import { createLayout, type Stock } from '../layout.js';
import type { Clue, Model } from '../model.js';
import { combinations } from '../rules/combinations.js';
import { lastPlace } from '../rules/last-place.js';
import { type Found, search } from '../search.js';
import type { Work } from '../work.js';

/** Something that an author printed, and so may have mistyped: a clue, a given, or a counted stock. */
export interface Statement {
  cells: number[];
  clue?: Clue;
  stock?: Stock;
  /** What it would say in a solution of all the other statements, if there is just one such value. */
  fix?: number;
}

export interface Conflict {
  /** A small set that cannot all hold. */
  statements: Statement[];
  /** Those without which the rest can be solved. A lone typo is one of these. */
  suspects: Statement[];
}

const lastPlaceIfFull: Rule = {
  scope: 'stock',
  apply(solver, index) {
    const { stocks, maxValue } = solver.layout;
    return !stocks[index].copies && stocks[index].cells.length === maxValue && lastPlace.apply(solver, index);
  },
};

/** A puzzle's own rules may count on every clue being there. These do not. */
const ladder = createLadder([], [combinations, lastPlaceIfFull, { ...combinations, scope: 'implied' }]);

function statementsOf({ layout, clues, givens }: Model): Statement[] {
  const isOwnClue = (cell: number): boolean => clues.some(({ cells }) => cells.length === 1 && cells[0] === cell);
  return [
    ...clues.map((clue) => ({ cells: clue.cells, clue })),
    ...layout.cells.filter((cell) => givens[cell] && !isOwnClue(cell)).map((cell) => ({ cells: [cell] })),
    ...layout.stocks.filter(({ copies }) => copies).map((stock) => ({ cells: stock.cells, stock })),
  ];
}

/** The same board, with only some of its statements. */
function keepingOnly({ layout, givens, implied }: Model, kept: Statement[]): Model {
  const clues = kept.flatMap(({ clue }) => clue ?? []);
  const isGiven = (cell: number): boolean => kept.some(({ cells }) => cells.length === 1 && cells[0] === cell);
  // A given is counted in its stock, so the count means nothing once a given has gone.
  const hasEveryGiven = layout.cells.every((cell) => !givens[cell] || isGiven(cell));
  const stocks = layout.stocks.filter(
    (stock) => !stock.copies || (hasEveryGiven && kept.some((each) => each.stock === stock)),
  );
  return {
    layout: createLayout(layout.size, layout.maxValue, stocks),
    givens: givens.map((value, cell) => (isGiven(cell) ? value : 0)),
    clues,
    implied: implied?.filter(({ from }) => from.every((clue) => clues.includes(clue))),
    ladder,
  };
}

function fixFor({ cells, clue, stock }: Statement, { solutions, complete }: Found): number | undefined {
  if (stock || clue?.op === '?' || clue?.relation || !complete) return;
  const results = solutions.map((solution) =>
    evaluate(
      clue?.op ?? '+',
      cells.map((cell) => solution[cell]),
    ),
  );
  if (results.every((result) => result === results[0] && Number.isInteger(result))) return results[0];
}

/**
 * Narrows down why a model has no solution. A statement is dropped only on proof that the rest still conflict.
 * @param budget For each of the searches, of which there are about three for each statement.
 */
export function* findConflict(model: Model, budget: number): Work<Conflict> {
  const all = statementsOf(model);
  const solve = (kept: Statement[], limit = 1): Work<Found> => {
    const smaller = keepingOnly(model, kept);
    return search(smaller, smaller.givens, { limit, budget });
  };
  const suspects: Statement[] = [];
  let impossible: Statement | undefined;
  for (const statement of all) {
    if (!impossible && (yield* solve([statement])).status === 'none') impossible = statement;
    const rest = yield* solve(
      all.filter((other) => other !== statement),
      20,
    );
    if (!rest.solutions.length) continue;
    statement.fix = fixFor(statement, rest);
    suspects.push(statement);
  }
  if (impossible) return { statements: [impossible], suspects };

  // Dropping the farthest first leaves a cluster that an editor can take in at a glance.
  const { size } = model.layout;
  const [x, y] = middleOf(
    size,
    (suspects.length ? suspects : all).flatMap(({ cells }) => cells),
  );
  const distance = ({ cells }: Statement): number => {
    const [ownX, ownY] = middleOf(size, cells);
    return Math.abs(ownX - x) + Math.abs(ownY - y);
  };
  let statements = all;
  for (const statement of all.toSorted((a, b) => distance(b) - distance(a))) {
    if (suspects.includes(statement)) continue;
    const without = statements.filter((other) => other !== statement);
    if ((yield* solve(without)).status === 'none') statements = without;
  }
  return { statements, suspects };
}
