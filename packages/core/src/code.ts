// Reads puzzle codes, whose format is in docs/puzzles.md. Writing them is in encode.ts, which no board loads.
import { refuse } from './faults.js';
import type { Grid } from './grid.js';
import { checkLength } from './json.js';
import { CREDITS, type Fields, type Kind } from './kind.js';

export const VERSION = '1';
export const BITS_PER_SYMBOL = 5;

/** Flipping these bits gives lower-case letters the smallest numbers, and so the shortest codes. */
export const TEXT_MASK = 0x60;

/** A prime, so that any one wrong character and any swap of neighbours changes the remainder. */
const MODULUS = 999_999_937;

/** What editors and mail add to a long word: spaces, invisible characters, quotes, hyphens and line breaks. */
const LITTER = /[\s\p{Cf}\p{Pi}\p{Pf}"'-]|<w?br ?\/?>/gu;

/** Gives a code's numbers, one at each call. */
export type Next = () => number;

/** A code whose version and checksum are sound. */
export interface Code {
  /** The kind of puzzle. */
  name: string;
  body: string;
}

export const checksumOf = ({ name, body }: Code): number =>
  [...(VERSION + name + body)].reduce((rest, symbol) => (rest * 36 + parseInt(symbol, 36)) % MODULUS, 0);

/** Undefined for text that was not meant as a code. */
export function openCode(text: string): Code | undefined {
  checkLength(text);
  const word = text.toLowerCase().replace(LITTER, '');
  if (!/^\w[^{[]*$/.test(word)) return;
  const version = /^[1-9]\d?(?=[a-z]{3})/.exec(word)?.[0];
  if (version && version !== VERSION) refuse('fault.codeVersion', { version });
  const [, written, name, checksum, body] = /^(\d)([a-z]+)(\d{9})([\da-v]+)$/.exec(word) ?? [];
  if (written !== VERSION || +checksum !== checksumOf({ name, body })) refuse('fault.code');
  return { name, body };
}

export function isWholeCode(text: string): boolean {
  try {
    return !!openCode(text);
  } catch {
    return false;
  }
}

/** Unlike `range`, it sets no room aside, so a false count fails as soon as the code runs out. */
export function times<Item>(count: number, read: (index: number) => Item): Item[] {
  const items: Item[] = [];
  while (items.length < count) items.push(read(items.length));
  return items;
}

export const decodeGivens = (next: Next, size: number): Grid | undefined =>
  next() ? times(size, () => times(size, next)) : undefined;

/** The fields that a code holds, still to be checked like any others. */
export function decode(kind: Kind, { name, body }: Code): Fields {
  if (name !== kind.name) refuse('fault.codeKind', { found: name, name: kind.name });
  const bits = body.replace(/./g, (symbol) => parseInt(symbol, 32).toString(2).padStart(BITS_PER_SYMBOL, '0'));
  let at = 0;
  // Exponential Golomb: the number plus one in binary, after a zero for each digit but the first.
  const next: Next = () => {
    const start = bits.indexOf('1', at);
    at = 2 * start - at + 1;
    if (start < 0 || at > bits.length) refuse('fault.code');
    return parseInt(bits.slice(start, at), 2) - 1;
  };
  const fields = kind.decode(next);
  for (const key of CREDITS) fields[key] = times(next(), () => String.fromCharCode(next() ^ TEXT_MASK)).join('');
  return fields;
}
