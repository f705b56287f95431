import { type Grid, toGrid } from '../../core/src/grid.js';
import { search, type SearchOptions, type Status } from '../../core/src/search.js';
import { drain } from '../../core/src/work.js';
import type { Puzzle } from './kinds.js';
import { modelOf } from './parse.js';

export interface Solved {
  status: Status;
  solutions: Grid[];
}

/** Finds a puzzle's solutions: at most two, unless `limit` says otherwise. */
export function solve(puzzle: Puzzle | string, { limit = 2, budget }: SearchOptions = {}): Solved {
  const model = modelOf(puzzle);
  // It takes a second solution to tell "unique" from "multiple".
  const { status, solutions } = drain(search(model, model.givens, { limit: Math.max(limit, 2), budget }));
  return { status, solutions: solutions.slice(0, limit).map((values) => toGrid(values, model.layout.size)) };
}
