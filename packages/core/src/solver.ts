import { bitOf, countBits, lowestValue, valuesIn, WORD, wordOf } from './bits.js';
import type { Rung } from './ladder.js';
import { copiesLeft, type Layout, type Stock } from './layout.js';
import { filled } from './lists.js';
import { type Clue, indexClues, type Model } from './model.js';
import type { Table } from './tables.js';
import type { Trace } from './trace.js';

const EVERY_RULE = -1;

/** The candidates of every cell, and the loop that applies rules to them until nothing changes. */
export class Solver {
  readonly layout: Layout;
  /** The model's clues, then its implied ones. */
  readonly clues: Clue[];
  /** For each cell, the indexes of its clues. */
  readonly cluesAt: number[][];
  readonly words: number;
  /** A bit for each candidate: every cell's first word, then every cell's second, and so on. */
  readonly masks: number[];
  /** How many candidates each cell has. */
  readonly counts: number[];
  /** The placed values, which their rivals have already lost; 0 for an open cell. */
  readonly values: number[];
  /** Cells with one candidate that are waiting to be placed. */
  readonly forced: number[];
  /** Each clue's fillings, as last sifted. */
  readonly tables: (Table | undefined)[];
  /** A bit for each stock that has changed since the last sweep of stocks. */
  #changedStocks = 0;
  readonly #staleStocks: number[];
  readonly #staleClues: number[];
  open: number;
  failed = false;
  removals = 0;
  /** A measure of effort that is the same on every machine. */
  work = 0;
  /** The stock or clue that was looked at last: after a failure, the one that found it. */
  latest: Stock | Clue | undefined;
  trace: Trace | undefined;

  /** Starts from a value (or 0) for each cell, or as a copy of another solver. */
  constructor(
    readonly model: Model,
    from: readonly number[] | Solver = model.givens,
  ) {
    const { layout, clues, implied } = model;
    const squares = layout.size * layout.size;
    const source = from instanceof Solver ? from : undefined;
    this.layout = layout;
    this.words = wordOf(layout.maxValue) + 1;
    this.clues = source?.clues ?? (implied ? clues.concat(implied) : clues);
    this.cluesAt = source?.cluesAt ?? indexClues(this.clues, layout);
    this.tables = source?.tables.slice() ?? this.clues.map(() => undefined);
    this.masks = (source?.masks ?? layout.allCandidates).slice();
    this.counts = source?.counts.slice() ?? filled(squares, layout.maxValue);
    this.values = source?.values.slice() ?? filled(squares, 0);
    this.#staleStocks = source ? source.#staleStocks.slice() : filled(layout.stocks.length, EVERY_RULE);
    this.#staleClues = source ? source.#staleClues.slice() : filled(this.clues.length, EVERY_RULE);
    this.open = source?.open ?? layout.cells.length;
    this.latest = this.trace = undefined;
    this.forced = source?.forced.slice() ?? [];
    if (source) this.#changedStocks = source.#changedStocks;
    else this.#start(from as number[]);
  }

  /** Places the starting values, and no others. */
  #start(values: number[]): void {
    const { cells, stocks } = this.layout;
    for (const stock of stocks) {
      stock.copies?.forEach((copies, value) => value && !copies && this.#withdraw(stock, value));
    }
    for (const cell of cells) if (values[cell]) this.assign(cell, values[cell]);
    for (const cell of cells) if (values[cell] && !this.failed) this.#place(cell);
  }

  maskOf(cell: number, word: number): number {
    return this.masks[word * this.values.length + cell];
  }

  candidates(cell: number): number[] {
    const values: number[] = [];
    for (let word = 0; word < this.words; word++) valuesIn(this.maskOf(cell, word), word, values);
    return values;
  }

  /** Takes candidates from one word of a cell. Returns whether it had any of them. */
  remove(cell: number, bits: number, word = 0): boolean {
    const at = word * this.values.length + cell;
    let gone = this.masks[at] & bits;
    if (gone && this.trace) gone = this.trace.record(cell, gone, word);
    if (!gone) return false;
    this.masks[at] ^= gone;
    const left = (this.counts[cell] -= countBits(gone));
    if (left === 1) this.forced.push(cell);
    else if (!left) this.failed = true;
    this.removals++;
    this.#changedStocks |= this.layout.stockBits[cell];
    const clues = this.cluesAt[cell];
    for (let index = 0; index < clues.length; index++) this.#staleClues[clues[index]] = EVERY_RULE;
    return true;
  }

  strike(cell: number, value: number): boolean {
    return this.remove(cell, bitOf(value), wordOf(value));
  }

  /** Leaves a cell no candidate but this one. */
  assign(cell: number, value: number): void {
    for (let word = 0; word < this.words; word++) this.remove(cell, word === wordOf(value) ? ~bitOf(value) : -1, word);
  }

  /** Takes a value that a stock has run out of from its open cells. */
  #withdraw({ cells }: Stock, value: number): void {
    const { masks, values } = this;
    const word = wordOf(value);
    const bit = bitOf(value);
    const offset = word * values.length;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      if (masks[offset + cell] & bit && !values[cell]) this.remove(cell, bit, word);
    }
  }

  #place(cell: number): void {
    let word = 0;
    while (!this.maskOf(cell, word)) word++;
    const value = (this.values[cell] = word * WORD + lowestValue(this.maskOf(cell, word)));
    this.open--;
    const { stocks, stocksAt } = this.layout;
    for (const index of stocksAt[cell]) {
      const stock = stocks[index];
      if (!stock.copies || copiesLeft(stock, this.values, value) < 1) this.#withdraw(stock, value);
    }
  }

  /** Places the forced cells. A trace follows the reasoning up to the next value, so it leaves them waiting. */
  #settle(): void {
    while (this.forced.length && !this.failed && !this.trace) {
      const cell = this.forced.pop()!;
      if (!this.values[cell]) this.#place(cell);
    }
  }

  /** Applies a rule to one stock or clue. */
  apply(rung: Rung, index: number): boolean | void {
    this.trace?.enter(rung, index);
    this.work += 20;
    return rung.apply(this, index);
  }

  /** Applies a rule wherever something has changed since it last looked. Returns whether it removed anything. */
  sweep(rung: Rung): boolean {
    const { scope, bit } = rung;
    const before = this.removals;
    // On a full board, only a clue can still turn out to be broken.
    if (!this.open && scope !== 'clue') return false;
    if (scope === 'board') {
      this.apply(rung, 0);
      this.#settle();
      return this.removals > before;
    }
    for (; scope === 'stock' && this.#changedStocks; this.#changedStocks &= this.#changedStocks - 1) {
      this.#staleStocks[lowestValue(this.#changedStocks) - 1] = EVERY_RULE;
    }
    const stale = scope === 'stock' ? this.#staleStocks : this.#staleClues;
    const subjects = scope === 'stock' ? this.layout.stocks : this.clues;
    const printed = this.model.clues.length;
    const end = scope === 'clue' ? printed : subjects.length;
    for (let index = scope === 'implied' ? printed : 0; index < end && !this.failed; index++) {
      if (!(stale[index] & bit)) continue;
      stale[index] ^= bit;
      this.latest = subjects[index];
      if (this.apply(rung, index)) stale[index] &= ~bit;
      this.#settle();
    }
    return this.removals > before;
  }

  /**
   * Applies rules until none finds more, going back to the cheapest after each find. Returns whether that solved it.
   * @param patience How many finds in a row may place no value, before it stops for now.
   */
  propagate(rungs: Rung[], patience = 1e6): boolean {
    this.#settle();
    for (let index = 0, idle = 0; index < rungs.length && !this.failed && idle <= patience; index++) {
      const { open } = this;
      if (!this.sweep(rungs[index])) continue;
      index = -1;
      idle = this.open < open ? 0 : idle + 1;
    }
    return !this.open && !this.failed;
  }
}
