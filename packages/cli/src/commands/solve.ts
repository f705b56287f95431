import type { Command } from 'commander';
import { solve, type Solved } from '../../../engine/src/solve.js';
import { blamePuzzle, headingOf, type Item, runBatch } from '../batch.js';
import { draw } from '../draw.js';
import { budgetOption, MAX_SOLUTIONS, readingCommand, wholeNumber, withCommonOptions } from '../options.js';
import type { OutputOptions } from '../output.js';

interface Options extends OutputOptions {
  limit?: number;
  budget?: number;
}

const VERDICTS = {
  unique: 'One solution.',
  multiple: 'More than one solution. Run doku check to see what makes it unique.',
  none: 'No solution. Run doku check to find the cause.',
  unknown: 'Undecided: the search ran out of budget. Raise --budget.',
};

function describe(item: Item, { status, solutions }: Solved): string {
  const boards = solutions.length ? solutions.flatMap((grid) => draw(item.puzzle, grid)) : draw(item.puzzle);
  return [...headingOf(item), ...boards, VERDICTS[status]].join('\n');
}

export function addSolve(program: Command): void {
  const command = readingCommand(program, 'solve', 'draw the solution')
    .option('--limit <count>', 'how many solutions to show at most (default: 2)', wholeNumber(MAX_SOLUTIONS))
    .addOption(budgetOption());
  withCommonOptions(command, [
    'doku solve monday.txt',
    'doku solve 3:_a_3a_aa,a3m6d3s1a3',
    'doku solve --json puzzles.jsonl',
  ]).action((files: string[], options: Options) =>
    runBatch(files, options, {
      spaced: !options.json,
      looksAhead: !options.json,
      printsFaults: options.json,
      each(item) {
        const solved = solve(item.puzzle, options);
        if (solved.status === 'none' || solved.status === 'unknown') blamePuzzle();
        return options.json ? JSON.stringify(solved) : describe(item, solved);
      },
    }),
  );
}
