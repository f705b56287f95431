import { copiesLeft, rivalsOf } from './layout.js';
import { rising, upTo } from './lists.js';
import type { Model } from './model.js';

/** What differs in one cell: the old value XOR the new, then the notes that toggle. Applied twice, it is undone. */
export type Change = [cell: number, valueFlip: number, ...notes: number[]];

/** One undo step. */
export type Move = Change[];

export type Assist = 'check' | 'hint' | 'reveal' | 'solution';

/** A game in progress. Nothing here alters one: each move returns a new game, or the same one if it changes nothing. */
export interface Game {
  /** A value for each cell, givens included; 0 where there is none. */
  readonly values: readonly number[];
  /** Each cell's pencil marks, in rising order. */
  readonly notes: readonly number[][];
  readonly past: readonly Move[];
  /** Undone moves; the last is the next to redo. */
  readonly future: readonly Move[];
  readonly assists: number;
  /** The assists already counted since a value last changed. */
  readonly asked: readonly Assist[];
  /** The player asked for the solution, so the game is over and not solved. */
  readonly gaveUp?: boolean;
}

export const newGame = ({ givens }: Model): Game => ({
  values: givens,
  notes: givens.map(() => []),
  past: [],
  future: [],
  assists: 0,
  asked: [],
});

export const isEditable = ({ layout, givens }: Model, cell: number): boolean =>
  layout.cells.includes(cell) && !givens[cell];

/** Counted stocks are things in the player's hand, such as cards: unlike a repeat, one too many cannot be played. */
export const isOverdrawn = ({ layout }: Model, values: readonly number[], value: number): boolean =>
  layout.stocks.some((stock) => stock.copies && copiesLeft(stock, values, value) < 0);

/** The numbers that are in just one of two lists. */
const difference = (first: number[], second: number[]): number[] =>
  rising([...first, ...second].filter((note) => first.includes(note) !== second.includes(note)));

/** Makes a move, or takes it back, and leaves the history alone. */
export function flip(game: Game, move: Move): Game {
  const values = [...game.values];
  const notes = [...game.notes];
  for (const [cell, valueFlip, ...toggled] of move) {
    values[cell] ^= valueFlip;
    notes[cell] = difference(notes[cell], toggled);
  }
  return { ...game, values, notes, asked: move.some((change) => change[1]) ? [] : game.asked };
}

function record(game: Game, changes: Change[]): Game {
  const move = changes.filter((change) => change[1] || change.length > 2);
  return move.length ? { ...flip(game, move), past: [...game.past, move], future: [] } : game;
}

const rewrite = (game: Game, cell: number, value: number, notes: number[] = []): Change => [
  cell,
  game.values[cell] ^ value,
  ...difference(game.notes[cell], notes),
];

/** Fills a cell and rubs that note out of its rivals. 0 empties the cell, notes and all. */
export function place(model: Model, game: Game, cell: number, value: number): Game {
  if (!isEditable(model, cell) || value > model.layout.maxValue) return game;
  const noted = rivalsOf(model.layout, cell).filter((rival) => game.notes[rival].includes(value));
  const next = record(game, [rewrite(game, cell, value), ...noted.map((rival): Change => [rival, 0, value])]);
  return value && isOverdrawn(model, next.values, value) ? game : next;
}

/** Fills a cell from a solution. If its card lies on a wrong cell, the same move takes it from there. */
export function reveal(model: Model, game: Game, cell: number, solution: readonly number[]): Game {
  const value = solution[cell];
  const placed = place(model, game, cell, value);
  if (placed.values[cell] === value) return placed;
  const holder = game.values.findIndex((held, other) => held === value && solution[other] !== value);
  return record(
    game,
    place(model, place(model, game, holder, 0), cell, value)
      .past.slice(-2)
      .flat(),
  );
}

export const giveUp = (game: Game, solution: readonly number[]): Game => ({
  ...game,
  values: solution,
  notes: solution.map(() => []),
  past: [],
  future: [],
  gaveUp: true,
});

export const toggleNote = (model: Model, game: Game, cell: number, value: number): Game =>
  isEditable(model, cell) && !game.values[cell] && value > 0 && value <= model.layout.maxValue
    ? record(game, [[cell, 0, value]])
    : game;

/** Notes, in every empty cell, each value that would be no repeat there. */
export function fillNotes({ layout }: Model, game: Game): Game {
  const empty = layout.cells.filter((cell) => !game.values[cell]);
  const changes = empty.map((cell) => {
    const taken = rivalsOf(layout, cell).map((rival) => game.values[rival]);
    const possible = upTo(layout.maxValue).filter((value) => !taken.includes(value));
    return rewrite(game, cell, 0, possible);
  });
  return record(game, changes);
}

export const reset = ({ givens }: Model, game: Game): Game =>
  record(
    game,
    givens.map((given, cell) => rewrite(game, cell, given)),
  );

export function undo(game: Game): Game {
  const move = game.past.at(-1);
  return move ? { ...flip(game, move), past: game.past.slice(0, -1), future: [...game.future, move] } : game;
}

export function redo(game: Game): Game {
  const move = game.future.at(-1);
  return move ? { ...flip(game, move), past: [...game.past, move], future: game.future.slice(0, -1) } : game;
}

/** Counts an assist, unless the same was already asked of this board. */
export const countAssist = (game: Game, assist: Assist): Game =>
  game.asked.includes(assist) ? game : { ...game, assists: game.assists + 1, asked: [...game.asked, assist] };
