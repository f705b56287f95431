// JSON as other programs write it, put into our own terms.
import { found } from '../../../core/src/fields.js';
import type { Fields } from '../../../core/src/kind.js';
import { parseJson } from '../../../core/src/json.js';
import type { Puzzle } from '../kinds.js';
import { parsePuzzle } from '../parse.js';
import { checkPair, operatorOf } from './cages.js';
import { fail, refuseOblong, refuseVariant } from './errors.js';

const PUZZLE_NAMES = new Map(Object.entries({ rules: 'cages', width: 'size' }));
const CELL_NAMES = new Map([['column', 'col']]);
const CAGE_NAMES = new Map(Object.entries({ operation: 'op', operator: 'op', value: 'target', result: 'target' }));

/** Keys that say nothing about the rules. Any other is refused, since it may be a slip or a rule that we lack. */
const REMARKS = /^(id|name|label|type|kind|date|seed|source|url|licen[cs]e|notes?|comment|description|version)$/;
const FINDINGS = /^(solutions?|answer|status|difficulty|grade|level)$/;
const COLOUR_GROUPS = /^(colou?rs?|colou?r_?(groups|sums)|groups|regions)$/;

const isObject = (value: unknown): value is Fields => !!value && typeof value === 'object' && !Array.isArray(value);

function renamed(data: Fields, names: Map<string, string>): Fields {
  const fields = new Map<string, unknown>();
  for (const [written, value] of Object.entries(data)) {
    const key = written.trim().toLowerCase();
    if (REMARKS.test(key) || FINDINGS.test(key)) continue;
    const name = names.get(key) ?? key;
    if (fields.has(name) && fields.get(name) !== value) fail(`Two keys give the ${name}, and they disagree.`);
    fields.set(name, value);
  }
  return Object.fromEntries(fields);
}

function readCell(value: unknown): unknown {
  if (!isObject(value)) return value;
  const { row, col } = renamed(value, CELL_NAMES);
  return [row, col];
}

function readCage(value: unknown, index: number): unknown {
  if (!isObject(value)) return value;
  const cage = renamed(value, CAGE_NAMES);
  if (!Array.isArray(cage.cells)) return cage;
  const cells = cage.cells.map(readCell);
  const op = operatorOf(cage.op);
  checkPair(op, cells.length, `cages[${index}]`);
  return { ...cage, cells, op: op ?? cage.op };
}

function translate(data: Fields): object {
  const { height, ...fields } = renamed(data, PUZZLE_NAMES);
  const [wide, high] = [fields.size ?? height, height].map((side) => (typeof side === 'string' ? side : found(side)));
  if (height !== undefined && wide !== high) refuseOblong(wide, high);
  if (Object.keys(fields).some((key) => COLOUR_GROUPS.test(key))) refuseVariant('Colour groups, as in Suko,');
  if (Array.isArray(fields.cages)) fields.cages = fields.cages.map(readCage);
  return fields;
}

function readData(record: unknown): Puzzle {
  let data = record;
  // A record of a collection keeps its puzzle under one key, and may keep the credits beside it.
  while (isObject(data) && data.puzzle) data = data.puzzle;
  const puzzle = readFields(data);
  if (data === record) return puzzle;
  const { title, author } = record as Fields;
  return parsePuzzle({ title, author, ...puzzle });
}

function readFields(data: unknown): Puzzle {
  if (!isObject(data)) return parsePuzzle(data as string);
  try {
    // Our own JSON is by far the commonest, and translating it would halve the speed of a stream.
    return parsePuzzle(data);
  } catch {
    return parsePuzzle(translate(data));
  }
}

export function readJson(text: string): Puzzle {
  return readData(parseJson(text));
}
