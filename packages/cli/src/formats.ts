// What the commands that write puzzles share.
import type { Option } from 'commander';
import { exportPuzzle, type Format, FORMATS } from '../../engine/src/formats/index.js';
import type { Puzzle } from '../../engine/src/kinds.js';
import { choice } from './options.js';
import type { OutputOptions } from './output.js';
import { plainLines, toJson } from './terminal.js';

export interface FormatOptions extends OutputOptions {
  to: Format;
}

/** Whether a format takes several lines, so that a blank one must part its puzzles. */
export const isSpaced = (format: Format): boolean => ['grid', 'cages', 'a1'].includes(format);

export const written = (puzzle: Puzzle, format: Format): string =>
  format === 'json' ? toJson(puzzle) : plainLines(exportPuzzle(puzzle, format));

export const formatOption = (): Option =>
  choice('-t, --to <format>', 'the format to write', FORMATS).default('json').conflicts('json');
