import { refuse } from './faults.js';
import { checkKeys } from './repeated-keys.js';

const MAX_BYTES = 64 * 1024;

/** Quotes that an editor has curled, where JSON would have one: beside its punctuation. */
const CURLED_QUOTE = /(?<=[{[,:] ?)[“”„«»″] ?| ?[“”„«»″](?= ?[}\],:])/g;

export function checkLength(text: string): void {
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES) refuse('fault.long');
}

/** The text, mended if a rich-text editor has been at it, and its data. */
function parseMending(text: string): [json: string, data: unknown] {
  try {
    // As it stands first: a sound puzzle's title may hold curled quotes of its own.
    return [text, JSON.parse(text)];
  } catch {
    const plain = text
      .replace(/(?:[\s\u200b]|<br ?\/?>)+/g, ' ')
      .replace(CURLED_QUOTE, '"')
      .replace(/^[ ‘’]+|[‘’]? ?$/g, '');
    try {
      return [plain, JSON.parse(plain)];
    } catch (error) {
      const comma = /.{0,16}, ?[}\]]/.exec(plain);
      if (comma) refuse('fault.comma', { near: comma[0] });
      if (plain.split(/[{[]/).length > plain.split(/[}\]]/).length && !plain.endsWith('}')) {
        refuse('fault.cut', { near: plain.slice(-16) });
      }
      refuse('fault.json', { reason: (error as Error).message });
    }
  }
}

/** Parses JSON as people paste it, and refuses what could be read in two ways. */
export function parseJson(text: string): unknown {
  checkLength(text);
  const [json, data] = parseMending(text);
  checkKeys(json, data);
  return data;
}
