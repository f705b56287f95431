import type { Command } from 'commander';
import type { Puzzle } from '../../../engine/src/kinds.js';
import { describeProof } from '../../../engine/src/proof-words.js';
import { DEFAULT_CAP, proof, type Proof } from '../../../engine/src/proof.js';
import { blamePuzzle, headingOf, type Item, runBatch } from '../batch.js';
import { draw } from '../draw.js';
import { budgetOption, MAX_SOLUTIONS, readingCommand, wholeNumber, withCommonOptions } from '../options.js';
import type { OutputOptions } from '../output.js';
import { counted, toJson } from '../terminal.js';

interface Options extends OutputOptions {
  cap: number;
  budget?: number;
}

const TALLIES = {
  unique: 'with one solution',
  stuck: 'with one that logic does not reach',
  multiple: 'with several',
  none: 'with none',
  unknown: 'undecided',
  unusable: 'not read',
};

/** The board, with a mark on the cells that the proof speaks of. */
function drawProof(puzzle: Puzzle, found: Proof): string[] {
  if (found.status === 'unique') return draw(puzzle, found.stop?.grid ?? found.solution, found.stop?.open);
  if (found.status === 'multiple') return draw(puzzle, undefined, found.differ);
  if (found.status === 'unknown') return draw(puzzle);
  const cells = (found.suspects.length ? found.suspects : found.conflict).flatMap((culprit) => culprit.cells);
  return draw(puzzle, undefined, cells);
}

const tallyOf = (found: Proof): keyof typeof TALLIES =>
  found.status === 'unique' && found.stop ? 'stuck' : found.status;

/** In a batch a sound puzzle takes one line, so that the others stand out. */
function describe(item: Item, found: Proof): string {
  const words = describeProof(found);
  if (!item.isAlone && tallyOf(found) === 'unique') return `${headingOf(item)[0]}: ${words[0]}`;
  const report = [...headingOf(item), ...drawProof(item.puzzle, found), ...words].join('\n');
  return item.isAlone ? report : `\n${report}\n`;
}

function summarise(counts: Record<keyof typeof TALLIES, number>): string | undefined {
  const total = Object.values(counts).reduce((sum, count) => sum + count);
  const parts = Object.entries(counts).flatMap(([key, count]) =>
    count ? `${count} ${TALLIES[key as keyof typeof TALLIES]}` : [],
  );
  return total > 1 ? `${counted(total, 'puzzle')}: ${parts.join(', ')}.` : undefined;
}

export function addCheck(program: Command): void {
  const command = readingCommand(program, 'check', 'proof a puzzle: its grade, its repair or its likely typo')
    .option('--cap <count>', 'how many solutions to count at most', wholeNumber(MAX_SOLUTIONS), DEFAULT_CAP)
    .addOption(budgetOption());
  withCommonOptions(command, [
    'doku check monday.txt',
    'doku check --json archive.jsonl > report.jsonl',
    'doku generate -n 100 | doku check',
  ]).action((files: string[], options: Options) => {
    const counts = { unique: 0, stuck: 0, multiple: 0, none: 0, unknown: 0, unusable: 0 };
    return runBatch(files, options, {
      looksAhead: !options.json,
      printsFaults: options.json,
      each(item) {
        const found = proof(item.puzzle, options);
        counts[tallyOf(found)]++;
        if (found.status !== 'unique') blamePuzzle();
        return options.json ? toJson({ source: item.source, line: item.line, ...found }) : describe(item, found);
      },
      end: (unusable) => (options.json ? undefined : summarise({ ...counts, unusable })),
    });
  });
}
