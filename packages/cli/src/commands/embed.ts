import type { Command } from 'commander';
import { attributesOf, type EmbedOptions, FLAGS, SETTINGS } from '../../../engine/src/embed-options.js';
import { toBlock, toIframe, toPlayerUrl, toScript, toShortcode, toTag } from '../../../engine/src/embed.js';
import { BAD_FOLDER, readFolder, uploadNote } from '../../../engine/src/folder.js';
import type { Puzzle } from '../../../engine/src/kinds.js';
import { runBatch, warnIfUnsound } from '../batch.js';
import { choice, readingCommand, withCommonOptions } from '../options.js';
import type { OutputOptions } from '../output.js';
import { CallError, plainLines, toJson, warn } from '../terminal.js';

/** `folder` is empty, or ends in a slash. */
type Writer = (puzzle: Puzzle, folder: string, options: EmbedOptions) => string;

const WRITERS = {
  tag: (puzzle, folder, options) => toScript(`${folder}doku.min.js`) + toTag(puzzle, options),
  iframe: (puzzle, folder, options) => toIframe(puzzle, `${folder}player.html`, options),
  link: (puzzle, folder, options) => toPlayerUrl(puzzle, `${folder}player.html`, options),
  shortcode: (puzzle, _, options) => toShortcode(puzzle, options),
  block: (puzzle, _, options) => toBlock(puzzle, options),
} satisfies Record<string, Writer>;

const LOADS: Record<string, string> = { tag: 'doku.min.js', iframe: 'player.html', link: 'player.html' };

interface Options extends OutputOptions, EmbedOptions {
  as: keyof typeof WRITERS;
  base?: string;
  revealAfter?: string;
}

function run(files: string[], options: Options): Promise<void> {
  const named = Object.entries({ ...options, 'reveal-after': options.revealAfter });
  const attributes = Object.fromEntries(named.filter(([name]) => [...FLAGS, ...SETTINGS].includes(name)));
  // A bad option is a wrong call, and is refused before any puzzle is read.
  attributesOf(attributes);
  const folder = options.base ? readFolder(options.base) : '';
  if (folder === undefined) throw new CallError(`--base: ${BAD_FOLDER}`);
  let count = 0;
  return runBatch(files, options, {
    spaced: options.as === 'block' && !options.json,
    printsFaults: options.json,
    each(item) {
      warnIfUnsound(item);
      if (!count++ && LOADS[options.as] && !options.json) warn(uploadNote(LOADS[options.as], folder));
      const id = options.id && count > 1 ? `${options.id}-${count}` : options.id;
      const embed = WRITERS[options.as](item.puzzle, folder, { ...attributes, id });
      return options.json ? toJson({ embed }) : plainLines(embed);
    },
  });
}

export function addEmbed(program: Command): void {
  const command = readingCommand(program, 'embed', 'print what to paste into an article')
    .addOption(choice('--as <kind>', 'the kind of embed', Object.keys(WRITERS)).default('tag'))
    .option('--base <url>', 'the folder that serves doku.min.js and player.html (default: that of the page)')
    .option('--id <id>', 'the id of the board')
    .option('--autoplay', 'start the clock once the board is on screen')
    .option('--allowfullscreen', 'offer a full-screen button')
    .option('--no-savestates', 'do not keep readers’ progress')
    .option('--answer', 'show the solution, read-only')
    .option('--without <words>', 'withhold any of: hint check reveal errors clock')
    .option('--reveal-after <date>', 'withhold the solution until this date')
    .option('--timezone <zone>', 'the time zone of that date')
    .addOption(choice('--theme <theme>', 'the colours', ['light', 'dark', 'auto']))
    .option('--lang <tag>', 'the language, such as de');
  withCommonOptions(command, [
    'doku embed monday.txt --base https://example.com/doku/',
    'doku embed monday.txt --as iframe --base https://example.com/doku/',
    'doku embed prize.json --as shortcode --without "hint reveal"',
  ]).action(run);
}
