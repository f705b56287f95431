import type { Command } from 'commander';
import { placeOf, runBatch } from '../batch.js';
import { formatOption, type FormatOptions, isSpaced, written } from '../formats.js';
import { readingCommand, withCommonOptions } from '../options.js';
import { warn } from '../terminal.js';

export function addConvert(program: Command): void {
  const command = readingCommand(program, 'convert', 'write a puzzle in another format').addOption(formatOption());
  withCommonOptions(command, [
    'doku convert monday.txt -o monday.json',
    'doku convert --to code puzzles.jsonl',
    'doku convert --to grid 3:_a_3a_aa,a3m6d3s1a3',
  ]).action((files: string[], options: FormatOptions) =>
    runBatch(files, options, {
      spaced: isSpaced(options.to),
      each(item) {
        const text = written(item.puzzle, options.to);
        if (options.to === 'keen' && (item.puzzle.title || item.puzzle.author)) {
          warn(`${placeOf(item)}: A Keen ID has no room for the title or the author.`);
        }
        return text;
      },
    }),
  );
}
