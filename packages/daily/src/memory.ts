import type { Grid } from '../../core/src/grid.js';
import type { DailyEntry } from './api.js';

/** One Daily. */
export interface Choice extends DailyEntry {
  type: string;
  date: string;
}

export interface Score {
  elapsedMs: number;
  assists: number;
}

/** What a browser keeps about one server. Every later release must still open version 1. */
export interface Kept {
  version: 1;
  /** `via` is the publisher's token that opened it. */
  session?: { token: string; via?: string };
  /** For each Daily, whom this browser has shown it to: `guest`, or an attempt's id. */
  shown: Record<string, string[]>;
  /** Finished grids that the server has yet to acknowledge, by attempt. */
  unsent: Record<string, Grid>;
  /** Unranked solves, by Daily. */
  scores: Record<string, Score>;
  /** The game on screen for each type, which a reload returns to. */
  open: Record<string, Choice>;
}

type Table = 'shown' | 'unsent' | 'scores' | 'open';

const MOST_ENTRIES = 300;

/** What storage would not take. It lasts as long as the page, and serves every tag on it. */
const unstored = new Map<string, Kept>();

/** Tells the page's other tags of a change, as `storage` tells other tabs. */
export const changes = new EventTarget();

/** Reads afresh each time, since other tabs write too. */
export class Memory {
  readonly #key: string;

  constructor(server: string) {
    this.#key = `doku-daily:${server}`;
  }

  read(): Kept {
    const empty: Kept = { version: 1, shown: {}, unsent: {}, scores: {}, open: {} };
    try {
      return unstored.get(this.#key) ?? { ...empty, ...JSON.parse(localStorage.getItem(this.#key)!) };
    } catch {
      // Storage is blocked, or holds no JSON.
      return empty;
    }
  }

  /** Whether what is kept will outlast the page. */
  get lasts(): boolean {
    return !unstored.has(this.#key);
  }

  write(change: Partial<Kept>): void {
    const kept = { ...this.read(), ...change };
    try {
      localStorage.setItem(this.#key, JSON.stringify(kept));
      unstored.delete(this.#key);
    } catch {
      unstored.set(this.#key, kept);
    }
    changes.dispatchEvent(new Event('storage'));
  }

  /** Sets one entry, or with no value removes it. Returns the oldest, if they had to make room. */
  put<Name extends Table>(table: Name, key: string, value?: Kept[Name][string]): [string, Kept[Name][string]][] {
    const entries = Object.entries(this.read()[table]).filter(([each]) => each !== key);
    if (value) entries.push([key, value]);
    const dropped = entries.splice(0, entries.length - MOST_ENTRIES);
    this.write({ [table]: Object.fromEntries(entries) });
    return dropped;
  }
}
