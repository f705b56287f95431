// Our own embeds, pasted back: a tag, a shortcode, an iframe or a link to the player.
import { refuse } from '../../../core/src/faults.js';
import { CREDITS } from '../../../core/src/kind.js';
import { KINDS, type Puzzle } from '../kinds.js';
import { parsePuzzle } from '../parse.js';
import { fail } from './errors.js';
import { unpunctuated } from './punctuation.js';

const OPENING = String.raw`<(?:${KINDS.map(({ tag }) => tag).join('|')})\b|\[doku\b|[#&;]puzzle=`;

export const SNIPPET = new RegExp(OPENING, 'i');

const ATTRIBUTE = /(?<![\w-])([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>\]]+))/g;
/** Up to the bracket that ends the tag or the shortcode. What follows is the page's. */
const HEAD = /^(?:<(?:"[^"]*"|'[^']*'|[^>"'])*|\[(?:"[^"]*"|'[^']*'|[^\]"'])*)/;
const KEYS: string[] = ['puzzle', ...CREDITS, ...KINDS.flatMap(({ keys }) => keys)];

/** A line may hold several. */
export const splitSnippets = (text: string): string[] =>
  text.split(new RegExp(`(?=${OPENING})`, 'i')).filter((part) => SNIPPET.test(part));

/**
 * The bracket, and any quote, that a tag or shortcode leaves open: empty once it is finished. That can stand for the
 * text so far when the next line comes, so no line is read twice.
 */
export function leftOpen(snippet: string): string {
  const bare = snippet.replace(/"[^"]*"|'[^']*'/g, '');
  const next = (bare.startsWith('<') ? /["'>]/ : /["'\]]/).exec(bare)?.[0] ?? '';
  return /^[<[]/.test(bare) && !/[>\]]/.test(next) ? bare[0] + next : '';
}

const unescape = (text: string): string =>
  text.replace(/&(?:quot|amp|#(\d{1,5}));/g, (entity, code) =>
    code ? String.fromCharCode(+code) : entity === '&amp;' ? '&' : '"',
  );

/** The text starts at the link's `puzzle=`. */
function readLink(text: string): Puzzle {
  const puzzle = new URLSearchParams(/=[^"'\s>)]*/.exec(text)![0]).get('')!;
  return parsePuzzle(unpunctuated(puzzle));
}

export function readSnippet(text: string): Puzzle {
  const head = HEAD.exec(text)?.[0];
  if (!head) return readLink(text);
  const fields: Record<string, string> = {};
  for (const [, written, ...values] of head.matchAll(ATTRIBUTE)) {
    const name = written.toLowerCase();
    if (!KEYS.includes(name)) continue;
    if (name in fields) refuse('fault.twice', {}, name);
    fields[name] = unescape(values.join(''));
  }
  if (!fields.puzzle && !/\[/.test(Object.values(fields).join())) {
    fail('This embed holds no puzzle of its own: it loads or generates one.');
  }
  return parsePuzzle(fields.puzzle ?? fields);
}
