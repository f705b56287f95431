// The `::: js` block, apart from any Markdown parser.
import { isWholeCode } from '../../core/src/code.js';
import { PuzzleError } from '../../core/src/error.js';
import { refuse } from '../../core/src/faults.js';
import { found } from '../../core/src/fields.js';
import { type EmbedOptions, FLAGS, SETTINGS } from '../../engine/src/embed-options.js';
import { type Embed, embedOf } from '../../engine/src/embed.js';
import { kindOf, KINDS } from '../../engine/src/kinds.js';
import { parsePuzzle } from '../../engine/src/parse.js';

export interface Options {
  /** What a bad block does: `throw`, the default, fails the build; `show` puts its message in the article. */
  errors?: 'throw' | 'show';
}

/** A block that cannot be used. */
export class BlockError extends Error {
  override readonly name = 'BlockError';
  /** Where the fault is within the puzzle, such as `cages[3].target`. */
  readonly path: string;

  /** @param line The block's first line, counted from 1. */
  constructor(
    readonly line: number,
    cause: PuzzleError,
  ) {
    super(`Puzzle block at line ${line}: ${cause.message}`, { cause });
    this.path = cause.path;
  }
}

/** The kind of puzzle that a line opens a block for, if it is one of ours. */
export function kindOpenedBy(line: string): (typeof KINDS)[number] | undefined {
  const name = /^:{3,}\s*js\s+(\w+)$/.exec(line.trim().toLowerCase())?.[1];
  return KINDS.find(({ blockNames }) => blockNames.some((each) => each.toLowerCase() === name));
}

export const isClosing = (line: string): boolean => /^:{3,}$/.test(line.trim());

/** How many of the lines are the puzzle. JSON runs to its last brace; a wrapped code, until its checksum is right. */
function puzzleLength(lines: string[]): number {
  if (lines[0].includes('{')) return lines.findLastIndex((line) => line.includes('}')) + 1 || lines.length;
  const mostOptionLines = FLAGS.length + SETTINGS.length;
  for (let length = Math.max(1, lines.length - mostOptionLines); length <= lines.length; length++) {
    if (isWholeCode(lines.slice(0, length).join(''))) return length;
  }
  return 1;
}

/** A lone word is the id, unless it begins as a flag does: `saveState` is a slip, and would lose readers' progress. */
const isId = (line: string): boolean =>
  /^[^\s,=]+$/.test(line) && (/\d/.test(line) || !/^(auto-?pl|allow-?f|save-?st|answer$)/i.test(line));

const unquoted = (value: string): string => value.trim().replace(/^["“]|["”]$/g, '');

function readFlag(word: string): string {
  if (FLAGS.includes(word.toLowerCase())) return word.toLowerCase();
  throw new PuzzleError(
    `Unknown flag ${found(word)}. After the puzzle come an id, then flags: autoPlay, allowFullscreen, saveStates, answer.`,
  );
}

function readOptions(lines: string[]): EmbedOptions {
  const hasId = lines.length > 0 && isId(lines[0]);
  const options = new Map<string, string | true>(hasId ? [['id', lines[0]]] : []);
  for (const item of lines.slice(+hasId).flatMap((line) => line.split(','))) {
    const [name, ...value] = item.split('=');
    if (value.length) {
      const setting = name.trim().toLowerCase();
      if (options.has(setting)) refuse('fault.twice', {}, setting);
      options.set(setting, unquoted(value.join('=')));
    } else for (const word of item.match(/\S+/g) ?? []) options.set(readFlag(word), true);
  }
  return Object.fromEntries(options);
}

function read([opening, ...rest]: string[]): Embed {
  const lines = rest.map((line) => line.trim()).filter(Boolean);
  if (!isClosing(lines.pop() ?? '') || lines.some((line) => line.startsWith(':::'))) {
    throw new PuzzleError('The block is not closed. End it with ::: on a line of its own.');
  }
  if (!lines.length) throw new PuzzleError('The block holds no puzzle.');
  const length = puzzleLength(lines);
  const text = lines.slice(0, length).join('\n');
  const puzzle = parsePuzzle(text);
  const [named, held] = [kindOpenedBy(opening)!, kindOf(puzzle)].map(({ blockNames }) => blockNames[0]);
  if (named !== held) throw new PuzzleError(`The block is named ${named}, but holds a ${held} puzzle.`);
  return embedOf(puzzle, readOptions(lines.slice(length)));
}

/**
 * Reads a block, or says what is wrong with it.
 * @param lines From the opening line to the closing one, without the marks of any list or quote around them.
 * @param line The number of the first.
 */
export function readBlock(lines: string[], line: number): Embed | BlockError {
  try {
    return read(lines);
  } catch (error) {
    if (error instanceof PuzzleError) return new BlockError(line, error);
    throw error;
  }
}

/** Whether a bad block is shown in place. */
export function showsErrors({ errors = 'throw' }: Options = {}): boolean {
  if (errors !== 'throw' && errors !== 'show')
    throw new TypeError(`errors is "throw" or "show", not ${found(errors)}.`);
  return errors === 'show';
}
