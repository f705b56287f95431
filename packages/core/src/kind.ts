import type { Next } from './code.js';
import type { Maker } from './generate.js';
import type { Messages } from './messages.js';
import type { Model } from './model.js';
import type { Telling } from './wording.js';

/** Plain text, never markup. */
export interface Credits {
  title?: string;
  author?: string;
}

export const CREDITS = ['title', 'author'] as const;

/** A JSON object as someone wrote it, with its keys in lower case. */
export type Fields = Record<string, unknown>;

/** What a board needs to know of a kind of puzzle. */
export interface Kind<Puzzle extends Credits = Credits> {
  name: string;
  /** The keys of its JSON, apart from the credits. */
  keys: string[];
  /** Checks the fields, and returns them in one fixed order however they were written. */
  read(fields: Fields): Puzzle;
  /** Its fields, from the numbers in a puzzle code. */
  decode(next: Next): Fields;
  describe(puzzle: Puzzle): Model;
  maker: Maker<Puzzle>;
  /** The sentences that justify a step of a hint. */
  explain(telling: Telling): string[];
  /** Its hints give no value away, so `explain` words the conclusion too. */
  keepsSecret?: boolean;
  /** Its English for hints, beside that which all puzzles share. */
  hintMessages: Messages;
}
