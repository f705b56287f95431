import { createHash, randomUUID } from 'node:crypto';
import type { Command } from 'commander';
import { DIFFICULTIES } from '../../../core/src/grade.js';
import { generate, type GenerateOptions } from '../../../engine/src/generate.js';
import { KINDS } from '../../../engine/src/kinds.js';
import { formatOption, type FormatOptions, isSpaced, written } from '../formats.js';
import { choice, wholeNumber, withCommonOptions } from '../options.js';
import { Output } from '../output.js';
import { CallError, counted, showProgress } from '../terminal.js';

interface Options extends FormatOptions, Partial<GenerateOptions> {
  count: number;
}

const TYPES = KINDS.map(({ name }) => name);

/** Each puzzle's fingerprint is kept, to tell repeats. */
const MAX_COUNT = 1_000_000;

/** After this many repeats in a row, few puzzles if any are left to find. */
const MAX_REPEATS = 1000;

async function run(named: string | undefined, options: Options): Promise<void> {
  if (named && options.type && named.toLowerCase() !== options.type) throw new CallError('Name one type of puzzle.');
  const { type = named ?? TYPES[0], size, difficulty, operators, seed = randomUUID(), count, to } = options;
  const output = new Output(options);
  const seen = new Set<string>();
  for (let attempt = 0, repeats = 0; seen.size < count; attempt++) {
    // The first is the puzzle that the engine and the elements make from the same seed.
    const puzzle = generate({ type, size, difficulty, operators, seed: attempt ? `${seed}/${attempt}` : seed });
    const fingerprint = createHash('sha256').update(JSON.stringify(puzzle)).digest().toString('latin1', 0, 12);
    if (!seen.has(fingerprint)) {
      repeats = 0;
      seen.add(fingerprint);
      await output.print((isSpaced(to) && seen.size > 1 ? '\n' : '') + written(puzzle, to));
    } else if (++repeats === MAX_REPEATS) {
      await output.flush();
      throw new CallError(
        `This size and difficulty ran out after ${counted(seen.size, 'different puzzle')}, short of ${count}. ` +
          'Ask for fewer, or for a larger size.',
      );
    }
    showProgress(() => `${seen.size} of ${count}`);
  }
  await output.finish();
}

export function addGenerate(program: Command): void {
  const command = program
    .command('generate')
    .description('make puzzles that have one solution, with no repeats')
    .argument('[type]', `${TYPES.join(', ')} (default: ${TYPES[0]})`)
    .addOption(choice('--type <type>', 'the same, as an option', TYPES).hideHelp())
    .option('-s, --size <cells>', 'the length of a side', wholeNumber())
    .addOption(choice('-d, --difficulty <grade>', 'how hard', DIFFICULTIES))
    .option('--operators <signs>', 'the operators that Calcudoku may use, such as "+-"')
    .option('-n, --count <count>', 'how many', wholeNumber(MAX_COUNT), 1)
    .option('--seed <text>', 'gives the same batch again, within one release')
    .addOption(formatOption());
  withCommonOptions(command, [
    'doku generate --size 6 --difficulty hard',
    'doku generate yaoku -n 30 --seed june -o june.jsonl',
    'doku generate --size 4 --operators "+-" --to grid',
  ]).action(run);
}
