import type { Command } from 'commander';
import { explain } from '../../../engine/src/hint.js';
import { describeProof } from '../../../engine/src/proof-words.js';
import { proof } from '../../../engine/src/proof.js';
import { blamePuzzle, headingOf, runBatch } from '../batch.js';
import { draw } from '../draw.js';
import { readingCommand, withCommonOptions } from '../options.js';
import type { OutputOptions } from '../output.js';
import { stepLines } from '../steps.js';

export function addExplain(program: Command): void {
  withCommonOptions(readingCommand(program, 'explain', 'print the worked solution, step by step'), [
    'doku explain monday.txt',
    'doku generate numdoku | doku explain',
  ]).action((files: string[], options: OutputOptions) =>
    runBatch(files, options, {
      spaced: !options.json,
      looksAhead: !options.json,
      printsFaults: options.json,
      each(item) {
        const found = proof(item.puzzle);
        if (found.status !== 'unique') blamePuzzle();
        // Steps that follow from clues which cannot all hold would only mislead.
        const hints = found.status === 'none' ? [] : explain(item.puzzle);
        if (options.json) return JSON.stringify({ status: found.status, hints });
        const steps = stepLines(hints);
        const reached = found.status === 'unique' ? draw(item.puzzle, found.stop?.grid ?? found.solution) : [];
        return [...headingOf(item), ...draw(item.puzzle), ...steps, ...reached, ...describeProof(found)].join('\n');
      },
    }),
  );
}
