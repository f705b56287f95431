// Snippets to paste into an article. Each holds the puzzle as a code, which no editor mangles.
import { toCode } from './code.js';
import { type Attribute, attributesOf, type EmbedOptions } from './embed-options.js';
import { kindOf } from './kinds.js';
import { parsePuzzle } from './parse.js';

/** A board's tag, before it is written as HTML. */
export interface Embed {
  tag: string;
  attributes: Attribute[];
  /** The kind of puzzle and its title, on one line. */
  label: string;
  /** Shows where scripts do not run, and stops editors from deleting the tag as empty. */
  fallback: string;
}

/** Room for any puzzle at the board's full width. */
const FRAME = { width: 480, height: 780 };

/** As existing articles write them. */
const BLOCK_FLAGS: Record<string, string> = {
  autoplay: 'autoPlay',
  allowfullscreen: 'allowFullscreen',
  savestates: 'saveStates',
};

/** Also escapes what Markdown, shortcodes and templates would act on, since a snippet may pass through them. */
export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"'[\]{}*_`~$\\|]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

/** Some hosts match an address against a list without decoding it, so it is escaped no more than HTML needs. */
const escapeUrl = (url: string): string => url.replace(/["'<>\s]/g, encodeURI).replaceAll('&', '&amp;');

const written = (attributes: Attribute[]): string =>
  attributes.map(([name, value]) => (value === true ? name : `${name}="${value}"`)).join(' ');

export function embedOf(input: string | object, options: EmbedOptions = {}): Embed {
  const puzzle = parsePuzzle(input);
  const { tag, drawing } = kindOf(puzzle);
  const label = `${drawing.name} puzzle${puzzle.title ? ` “${puzzle.title.replace(/\s+/g, ' ')}”` : ''}`;
  const attributes: Attribute[] = [['puzzle', toCode(puzzle)], ...attributesOf(options)];
  return { tag, attributes, label, fallback: `${label}: open this page in a browser with JavaScript to play.` };
}

export const toHtml = ({ tag, attributes, fallback }: Embed): string =>
  `<${tag} ${written(attributes)}>${escapeHtml(fallback)}</${tag}>`;

/** The puzzle's tag, on one line. The page needs one of the scripts as well. */
export const toTag = (puzzle: string | object, options?: EmbedOptions): string => toHtml(embedOf(puzzle, options));

/** The script that goes with a tag. */
export const toScript = (address: string): string => `<script src="${escapeUrl(address)}" defer></script>`;

/** A link that plays the puzzle. `player` is the address of player.html. */
export function toPlayerUrl(puzzle: string | object, player: string, options?: EmbedOptions): string {
  const fragment = embedOf(puzzle, options).attributes.map(([name, value]) =>
    value === true ? name : `${name}=${encodeURIComponent(value)}`,
  );
  return `${player.trim().split('#')[0]}#${fragment.join('&')}`;
}

/** An iframe, for hosts that allow no script. `player` is the address of player.html. */
export function toIframe(puzzle: string | object, player: string, options: EmbedOptions = {}): string {
  const src = escapeUrl(toPlayerUrl(puzzle, player, options));
  const title = escapeHtml(embedOf(puzzle).label);
  const size = `width="${FRAME.width}" height="${FRAME.height}" style="max-width:100%;border:0"`;
  return `<iframe src="${src}" title="${title}" ${size}${options.allowfullscreen ? ' allowfullscreen' : ''}></iframe>`;
}

/** The WordPress plug-in's shortcode. The plug-in keeps progress unless `savestates` is false. */
export function toShortcode(puzzle: string | object, options: EmbedOptions = {}): string {
  const { attributes } = embedOf(puzzle, options);
  if (options.savestates === false) attributes.push(['savestates', 'false']);
  return `[doku ${written(attributes)}]`;
}

/** The `::: js` block of the markdown-it and remark plug-ins. */
export function toBlock(input: string | object, options: EmbedOptions = {}): string {
  const puzzle = parsePuzzle(input);
  const items = attributesOf(options).map(([name, value]) =>
    value === true ? (BLOCK_FLAGS[name] ?? name) : `${name}=${value}`,
  );
  // An id with a digit cannot be taken for a flag, and has a line to itself as in existing articles.
  const id = /^id=\S*\d\S*$/.test(items[0]) ? items.shift()!.slice('id='.length) : '';
  const lines = [`::: js ${kindOf(puzzle).blockNames[0]}`, toCode(puzzle), id, items.join(', '), ':::'];
  return lines.filter(Boolean).join('\n');
}
