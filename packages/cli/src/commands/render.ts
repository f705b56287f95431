import { extname } from 'node:path';
import type { Command } from 'commander';
import { toBooklet } from '../../../engine/src/booklet.js';
import type { Puzzle } from '../../../engine/src/kinds.js';
import { toSvg } from '../../../engine/src/svg.js';
import { runBatch, warnIfUnsound } from '../batch.js';
import { choice, readingCommand, withCommonOptions } from '../options.js';
import type { OutputOptions } from '../output.js';
import { CallError, plainLines, toJson } from '../terminal.js';

interface Options extends OutputOptions {
  answer?: boolean;
  booklet?: boolean;
  paper?: 'a4' | 'letter';
  perPage?: string;
  answers: boolean;
  title?: string;
}

function renderSvg(files: string[], options: Options): Promise<void> {
  return runBatch(files, options, {
    looksAhead: !options.json,
    printsFaults: options.json,
    each(item) {
      if (!item.isAlone && !options.json) {
        throw new CallError(
          'An SVG holds one puzzle, and there is more here. Add --booklet, or --json for an SVG a line.',
        );
      }
      const svg = toSvg(item.puzzle, { answer: options.answer });
      warnIfUnsound(item);
      return options.json ? toJson({ svg }) : plainLines(svg);
    },
  });
}

function renderBooklet(files: string[], options: Options): Promise<void> {
  const { paper = 'a4', perPage = '4', answers, title } = options;
  const puzzles: Puzzle[] = [];
  return runBatch(files, options, {
    each(item) {
      // Drawn once by itself, so that a puzzle that cannot be printed is reported by its line and the rest are printed.
      toSvg(item.puzzle, { answer: answers });
      warnIfUnsound(item);
      puzzles.push(item.puzzle);
      return undefined;
    },
    end() {
      if (!puzzles.length) return;
      const html = toBooklet(puzzles, { paper, perPage: +perPage as 1 | 2 | 4 | 6, answers, title });
      return options.json ? toJson({ html }) : plainLines(html);
    },
  });
}

function run(files: string[], options: Options): Promise<void> {
  const { booklet, paper, perPage, title, answers, answer, output = '' } = options;
  const ending = extname(output).toLowerCase();
  if (/^\.(pdf|png|jpe?g)$/.test(ending)) {
    throw new CallError('render writes .svg or .html. For a PDF, print the HTML from a browser.');
  }
  if (!(booklet || paper || perPage || title || !answers || /^\.html?$/.test(ending))) return renderSvg(files, options);
  if (ending === '.svg') throw new CallError('A booklet is HTML: give its file a name that ends in .html.');
  if (answer) throw new CallError('--answer is for an SVG. A booklet has its answers at the back.');
  return renderBooklet(files, options);
}

export function addRender(program: Command): void {
  const command = readingCommand(program, 'render', 'make an SVG, or a booklet to print')
    .option('--answer', 'draw the solution in the SVG')
    .option('--booklet', 'make an HTML booklet; the next four options and a name in .html imply it')
    .addOption(choice('--paper <size>', 'its paper, a4 unless set', ['a4', 'letter']))
    .addOption(choice('--per-page <count>', 'puzzles to a page, 4 unless set', ['1', '2', '4', '6']))
    .option('--title <text>', 'its title')
    .option('--no-answers', 'leave out the answers at the back');
  withCommonOptions(command, [
    'doku render monday.txt -o monday.svg',
    'doku render monday.txt --answer -o answer.svg',
    'doku generate -n 24 | doku render --paper letter --per-page 6 -o class.html',
  ]).action(run);
}
