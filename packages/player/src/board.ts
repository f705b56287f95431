import { openCode } from '../../core/src/code.js';
import { type PuzzleError, refusals, type Refuse } from '../../core/src/error.js';
import { createFinder } from '../../core/src/finder.js';
import { parseJson } from '../../core/src/json.js';
import { BOARDS } from '../../elements/src/list.js';
import { FLAGS, SETTINGS } from '../../engine/src/embed-options.js';
import { MESSAGES } from './messages.js';

const { kindNamed, kindOf } = createFinder(BOARDS);
const refuse: Refuse<string> = refusals(MESSAGES.en);

/** Anyone can write a link to the player, so nothing else becomes an attribute: no `src`, `style` or handler. */
const ATTRIBUTES = [...FLAGS, ...SETTINGS, 'puzzle', 'generate', 'daily', 'size', 'difficulty', 'seed', 'operators'];

const lettersOf = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, '');

/** `revealAfter` must not be passed over, or it would give an answer away. */
const attributeFor = (name: string): string =>
  ATTRIBUTES.find((attribute) => lettersOf(attribute) === lettersOf(name)) ?? name.toLowerCase();

/** Reads a fragment. A `+` stays a plus, as `operators=+-` needs, and an `&amp;` that a host left in is an `&`. */
export function readFragment(hash: string): Map<string, string> {
  const pairs = new URLSearchParams(hash.slice(1).replaceAll('+', '%2B').replaceAll('&amp;', '&'));
  return new Map([...pairs].map(([name, value]) => [attributeFor(name), value]));
}

/** The tag itself checks the rest. */
function tagForJson(json: string): string {
  const data = parseJson(json);
  try {
    return kindOf(data).tag;
  } catch (error) {
    // A fault with no key has no translation.
    if ((error as PuzzleError).key) throw error;
    refuse('player.unknown', {}, 'puzzle');
  }
}

function tagFor(options: Map<string, string>): string {
  const puzzle = options.get('puzzle');
  if (puzzle) {
    const code = openCode(puzzle);
    return code ? kindNamed(code.name).tag : tagForJson(puzzle);
  }
  if (options.has('generate') || options.has('daily')) return kindNamed(options.get('type') ?? '').tag;
  refuse('player.empty', {}, 'puzzle');
}

/** The board that a fragment asks for. Throws a `PuzzleError` if it names none. */
export function createBoard(options: Map<string, string>): HTMLElement {
  const board = document.createElement(tagFor(options));
  for (const [name, value] of options) {
    // `URLSearchParams` writes a space as a plus.
    if (ATTRIBUTES.includes(name)) board.setAttribute(name, name === 'without' ? value.replaceAll('+', ' ') : value);
  }
  return board;
}
