// A browser, and puzzles that are hard to fit on paper. With DOKU_PRINTS set, what the tests print is kept there.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { toGrid } from '../../packages/core/src/grid.js';
import { range } from '../../packages/core/src/lists.js';
import { generate, parsePuzzle } from '../../packages/engine/src/index.js';
import { launchChromium } from '../../tools/browser.mjs';
import { numdoku3, yaoku } from '../fixtures.js';

export function usePage() {
  let browser, page;
  before(async () => (page = await (browser = await launchChromium()).newPage()));
  after(() => browser.close());
  return () => page;
}

export function keep(name, bytes) {
  const folder = process.env.DOKU_PRINTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), bytes);
}

/** A 9×9 with 11664× in a cell that has no room to its right. */
export const crowded = parsePuzzle(
  '1calcudoku0774532062lfugi43j2i7al12flk6j32q4k7hvql8sonqlh0srppl4ca8q1u8cog8aq800bchgg81gog8543li41tj40icbi4350' +
    'e91i0si242109a0li2i14hk5mcg5og88721b485i061s',
);

const made = (type, size, difficulty) => generate({ type, size, difficulty, seed: 'print' });

/** Larger than the generator makes: 1 to 81 in order, with one value in three left out. */
function largestNumdoku() {
  const givens = toGrid(
    range(81).map((cell) => (cell % 3 === 1 ? 0 : cell + 1)),
    9,
  );
  const circles = range(8).flatMap((row) =>
    range(8).map((col) => ({ row: row + 1, col: col + 1, value: 4 * (row * 9 + col) + 24 })),
  );
  return { size: 9, circles, givens };
}

export const samples = {
  crowded,
  yaoku: { ...yaoku.puzzle, title: 'Saturday', author: 'The puzzle desk' },
  several: numdoku3.puzzle,
  small: { ...made('calcudoku', 4, 'easy'), title: '<b>Fish & "chips"</b> \u0000\uffff', author: ']]></text>' },
  numdoku9: largestNumdoku(),
  wordy: {
    ...made('calcudoku', 6, 'hard'),
    title: 'A WIDE WELCOME to a title that has far too many words for one line',
  },
  numdoku4: made('numdoku', 4, 'medium'),
};
