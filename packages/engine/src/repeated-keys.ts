// `JSON.parse` keeps the last value of a key that is written twice, and its reviver never sees the first.
import { refuse } from '../../core/src/faults.js';

/** A brace; or a string, with the colon that makes it a key and the bracket that makes its value a list. */
const TOKEN = /"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:\s*\[?)?|[{}]/g;
const CURLED_QUOTE = /[“”„«»″]/g;

/** An object whose closing brace is still to come. */
interface Open {
  keys: Set<string>;
  /** The latest key. */
  key: string;
  /** How many objects that key's list has so far; undefined if its value is no list. */
  items?: number;
}

/** Curled quotes are a title's own if the JSON is sound with them, and an editor's doing if it is not. */
function straightened(json: string): string {
  const straight = json.replace(CURLED_QUOTE, '"');
  try {
    if (straight !== json) JSON.parse(json);
    return json;
  } catch {
    return straight;
  }
}

const pathOf = (stack: Open[]): string =>
  stack
    .map(({ key, items }, depth) => key.slice(0, 40) + (items && depth < stack.length - 1 ? `[${items - 1}]` : ''))
    .join('.')
    .replace(/^\./, '');

function countKeys(data: unknown): number {
  let count = 0;
  // A list, since hostile nesting would overflow the stack.
  const holders = data && typeof data === 'object' ? [data] : [];
  for (const holder of holders) {
    const values: unknown[] = Array.isArray(holder) ? holder : Object.values(holder);
    if (values !== holder) count += values.length;
    for (const value of values) if (value && typeof value === 'object') holders.push(value);
  }
  return count;
}

/**
 * Refuses a key that one object has twice.
 * @param json Text that `parseJson` has accepted.
 * @param data What it gave, if that is at hand.
 */
export function checkKeys(json: string, data?: unknown): void {
  // Each key as written has a colon, so if the counts agree none was lost. This spares a stream the slower scan.
  if (json.split(':').length - 1 === countKeys(data)) return;
  const stack: Open[] = [{ keys: new Set(), key: '', items: /^\s*\[/.test(json) ? 0 : undefined }];
  for (const [token, written, colon] of straightened(json).matchAll(TOKEN)) {
    const open = stack.at(-1)!;
    if (token === '{') {
      if (open.items !== undefined) open.items++;
      stack.push({ keys: new Set(), key: '' });
    } else if (token === '}' && stack.length > 1) stack.pop();
    else if (colon) {
      open.key = written
        .replace(/\\u([\da-f]{4})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
        .trim();
      open.items = colon.endsWith('[') ? 0 : undefined;
      if (open.keys.has(open.key)) refuse('fault.twice', {}, pathOf(stack));
      open.keys.add(open.key);
    }
  }
}
