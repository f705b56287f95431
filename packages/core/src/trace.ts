import { valuesIn } from './bits.js';
import type { Rung } from './ladder.js';
import type { Stock } from './layout.js';
import type { Clue } from './model.js';

/** Why a rule removes what it does: data, to be turned into words at the edge. */
export interface Reason {
  rule: string;
  /** The cells whose candidates the reasoning reads. */
  cells: number[];
  /** The values that it is about. */
  values?: number[];
  /** The cells to point at, where they are fewer than those that it reads. */
  members?: number[];
  clue?: Clue;
  stocks?: Stock[];
}

export interface Removal {
  cell: number;
  values: number[];
}

export interface Deduction extends Reason {
  removals: Removal[];
  /** The rule and its subject, so that the deduction can be made again. */
  rung: Rung;
  index: number;
}

/** Writes down a solver's deductions. Rules call `solver.trace?.because(…)`, which costs nothing without a trace. */
export class Trace {
  readonly deductions: Deduction[] = [];
  #rung!: Rung;
  #index = 0;
  #current!: Deduction;

  /** The bits of a cell's word that may go, to test whether a deduction can do without others. */
  allow?: (cell: number, word: number) => number;

  enter(rung: Rung, index: number): void {
    this.#rung = rung;
    this.#index = index;
  }

  because(reason: Reason): void {
    this.#current = { ...reason, removals: [], rung: this.#rung, index: this.#index };
  }

  /** Returns the bits that may go. */
  record(cell: number, bits: number, word: number): number {
    if (this.allow) bits &= this.allow(cell, word);
    if (bits) {
      const { removals } = this.#current;
      if (!removals.length) this.deductions.push(this.#current);
      if (removals.at(-1)?.cell !== cell) removals.push({ cell, values: [] });
      valuesIn(bits, word, removals.at(-1)!.values);
    }
    return bits;
  }
}
