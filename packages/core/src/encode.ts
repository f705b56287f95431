import { BITS_PER_SYMBOL, checksumOf, TEXT_MASK, VERSION } from './code.js';
import type { EditorKind } from './editor-kind.js';
import type { Grid } from './grid.js';
import { checkLength } from './json.js';
import { CREDITS, type Credits } from './kind.js';
import { range } from './lists.js';

export const encodeGivens = (givens?: Grid): number[] => (givens?.flat().some(Boolean) ? [1, ...givens.flat()] : [0]);

const encodeText = (text = ''): number[] => [
  text.length,
  ...text.split('').map((unit) => unit.charCodeAt(0) ^ TEXT_MASK),
];

function toBits(number: number): string {
  const binary = (number + 1).toString(2);
  return '0'.repeat(binary.length - 1) + binary;
}

/** The code of a puzzle that has been checked. Refuses one that is too long to be read back. */
export function encode<Puzzle extends Credits>(kind: EditorKind<Puzzle>, puzzle: Puzzle): string {
  const { name } = kind;
  const bits = [...kind.encode(puzzle), ...CREDITS.flatMap((key) => encodeText(puzzle[key]))].map(toBits).join('');
  const body = range(Math.ceil(bits.length / BITS_PER_SYMBOL))
    .map((index) => bits.slice(index * BITS_PER_SYMBOL, (index + 1) * BITS_PER_SYMBOL).padEnd(BITS_PER_SYMBOL, '0'))
    .map((group) => parseInt(group, 2).toString(32))
    .join('');
  const code = VERSION + name + `${checksumOf({ name, body })}`.padStart(9, '0') + body;
  checkLength(code);
  return code;
}
