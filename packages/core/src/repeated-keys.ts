// `JSON.parse` keeps the last value of a key that is written twice, and its reviver never sees the first.
import { refuse } from './faults.js';

/** A brace; or a string, with the colon that makes it a key and the bracket that makes its value a list. */
const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:\s*\[?)?|[{}]/g;

/** An object whose closing brace is still to come. */
interface Open {
  keys: Set<string>;
  /** The latest key. */
  key: string;
  /** How many objects that key's list has so far; undefined if its value is no list. */
  items?: number;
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

/** Refuses a key that one object has twice, given sound JSON and the data that it parses to. */
export function checkKeys(json: string, data: unknown): void {
  // Each key as written has a colon, so if the counts agree none was lost. This spares a stream the slower scan.
  if (json.split(':').length - 1 === countKeys(data)) return;
  const stack: Open[] = [{ keys: new Set(), key: '', items: /^\s*\[/.test(json) ? 0 : undefined }];
  for (const [token, written, colon] of json.matchAll(TOKEN)) {
    const open = stack.at(-1)!;
    if (token === '{') {
      if (open.items !== undefined) open.items++;
      stack.push({ keys: new Set(), key: '' });
    } else if (token === '}') stack.pop();
    else if (colon) {
      open.key = (JSON.parse(written) as string).trim();
      open.items = colon.endsWith('[') ? 0 : undefined;
      if (open.keys.has(open.key)) refuse('fault.twice', {}, pathOf(stack));
      open.keys.add(open.key);
    }
  }
}
