import { accessSync, constants, createReadStream, existsSync } from 'node:fs';
import { ImportError, type Entry, LINE_BREAK, PuzzleReader } from '../../engine/src/formats/index.js';
import { unpunctuated } from '../../engine/src/formats/punctuation.js';
import { decoderFor, MARK_LENGTH } from '../../engine/src/text.js';
import { CallError, explained } from './terminal.js';

/** `source` names the file in a message. */
export type Found = Entry & { source: string };

const STANDARD_INPUT = '-';

/** JSON, a code or a Keen ID, given in place of a file's name. */
const INLINE = /^(\s*\{|\d+[a-z]+\d{9}\w+$|\d+\w*[:#]\w)/i;

const isInline = (name: string): boolean => INLINE.test(unpunctuated(name)) && !existsSync(name);

/** A mistyped name is refused before any work is done. */
export function checkSources(names: string[]): void {
  if (!names.length && process.stdin.isTTY) throw new CallError('Name a file, or pipe puzzles in. See --help.');
  for (const name of names.filter((each) => each !== STANDARD_INPUT && !isInline(each))) {
    try {
      accessSync(name, constants.R_OK);
    } catch (error) {
      throw explained(`read ${name}`, error);
    }
  }
}

async function* textOf(stream: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let held = Buffer.alloc(0);
  for await (const chunk of stream) {
    held = Buffer.concat([held, chunk]);
    // A pipe may deliver even the byte-order mark in halves.
    if (!decoder && held.length < MARK_LENGTH) continue;
    const text = (decoder ??= decoderFor(held)).decode(held, { stream: true });
    held = Buffer.alloc(0);
    if (text) yield text;
  }
  yield (decoder ?? decoderFor(held)).decode(held);
}

async function* linesOf(name: string): AsyncGenerator<string[]> {
  if (isInline(name)) return yield name.split(LINE_BREAK);
  const stream = name === STANDARD_INPUT ? process.stdin : createReadStream(name);
  let rest = '';
  let endedInReturn = false;
  try {
    for await (const chunk of textOf(stream)) {
      // A chunk may end between the two halves of a CRLF.
      const lines = chunk.slice(endedInReturn && chunk.startsWith('\n') ? 1 : 0).split(LINE_BREAK);
      endedInReturn = chunk.endsWith('\r');
      lines[0] = rest + lines[0];
      rest = lines.pop()!;
      yield lines;
    }
  } catch (error) {
    throw explained(`read ${name}`, error);
  }
  yield [rest];
}

/** Each puzzle, fault and heading in the files, as it arrives. A file that holds nothing is a fault. */
export async function* readSources(names: string[]): AsyncGenerator<Found> {
  for (const name of names.length ? names : [STANDARD_INPUT]) {
    const source = name === STANDARD_INPUT ? 'stdin' : isInline(name) ? 'argument' : name;
    const reader = new PuzzleReader();
    let count = 0;
    const sourced = (entry: Entry): Found => {
      count++;
      return { source, ...entry };
    };
    for await (const lines of linesOf(name)) {
      for (const line of lines) for (const entry of reader.push(line)) yield sourced(entry);
    }
    for (const entry of reader.end()) yield sourced(entry);
    if (!count) yield { source, line: 1, error: new ImportError(1, 'There is no puzzle here.') };
  }
}
