// Each form in which a puzzle can be copied.
import { toBlock, toIframe, toPlayerUrl, toScript, toShortcode, toTag } from '../../engine/src/embed.js';
import { exportPuzzle, FORMATS } from '../../engine/src/formats/index.js';
import { kindOf, type Puzzle } from '../../engine/src/kinds.js';

interface Form {
  name: string;
  /** The file that it loads from the folder of scripts. */
  loads?(puzzle: Puzzle): string;
  /** Whether it has no room for the title and the author. */
  dropsCredits?: boolean;
  /** `address` is that of the file that it loads. */
  write(puzzle: Puzzle, address: string): string;
}

const SAVING = { savestates: true };

const FORMAT_NAMES: Record<string, string> = {
  json: 'JSON',
  code: 'Puzzle code',
  grid: 'Text: a grid of labels',
  cages: 'Text: cages by cell number',
  a1: 'Text: cages as A1, B2',
  keen: 'Keen ID',
};

function toLink(puzzle: Puzzle, address: string): string {
  if (!URL.canParse(address)) throw new Error('A link needs a whole address, such as https://example.com/puzzles/.');
  return toPlayerUrl(puzzle, address, SAVING);
}

export const FORMS: Form[] = [
  {
    name: 'HTML for a web page',
    loads: (puzzle) => `${kindOf(puzzle).tag}.min.js`,
    write: (puzzle, address) => toScript(address) + toTag(puzzle, SAVING),
  },
  { name: 'Iframe', loads: () => 'player.html', write: (puzzle, address) => toIframe(puzzle, address, SAVING) },
  { name: 'Link to play', loads: () => 'player.html', write: toLink },
  { name: 'WordPress shortcode', write: (puzzle) => toShortcode(puzzle, SAVING) },
  { name: 'Markdown block', write: (puzzle) => toBlock(puzzle, SAVING) },
  ...FORMATS.map((format): Form => ({
    name: FORMAT_NAMES[format] ?? format,
    dropsCredits: format === 'keen',
    write: (puzzle) => exportPuzzle(puzzle, format),
  })),
];
