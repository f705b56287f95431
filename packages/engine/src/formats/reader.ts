// Finds the puzzles in text of any format, a line at a time, so that a stream of any length takes flat memory.
import { isWholeCode } from '../../../core/src/code.js';
import { found } from '../../../core/src/fields.js';
import { checkLength } from '../../../core/src/json.js';
import type { Credits } from '../../../core/src/kind.js';
import type { Puzzle } from '../kinds.js';
import { parsePuzzle } from '../parse.js';
import { type Line, MAX_HEADINGS } from './cages.js';
import { readJson } from './dialects.js';
import { atLine, fail, ImportError } from './errors.js';
import { KEEN_ID, readKeen } from './keen.js';
import { unpunctuated } from './punctuation.js';
import { leftOpen, readSnippet, SNIPPET, splitSnippets } from './snippets.js';
import { errorValueIn, unpadded } from './spreadsheet.js';
import { areHeadings, readTyped, roleOf, startsAnother, tidied, type TypedLine } from './typed.js';

/** What begins at a line: a puzzle, a fault, or a heading that was passed over. */
export type Entry = { line: number } & ({ puzzle: Puzzle } | { error: ImportError } | { heading: string });

/** A puzzle whose last line may be still to come. */
interface Open {
  format: 'json' | 'code' | 'snippet' | 'typed';
  lines: TypedLine[];
  length: number;
}

/** Anything longer is refused, so no more of it need be kept. */
const MAX_KEPT = 64 * 1024;
/** Twice what any typed puzzle takes. Past it, earlier lines are not read again to see whether they are whole. */
const MAX_LINES = 200;
const NOT_UTF8 = 'This is not UTF-8 text. Save the file as UTF-8.';

const CODE = /^(?:\d{1,2}[a-z]{3,}\d|[a-z]*\d{9}[\da-z]{9})/i;
const JSON_START = /^[[\s,‘]*\{/;
const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|[{}]/g;
/** No part of a puzzle starts so, which lets a stream recover from a line that was cut short. */
const NEW_JSON = /^\{.*"(?:size|width|cages|rules|circles|clues|puzzle)"\s*:/i;
/** Brackets around a list, a fence around a sample, a rule, or the HTML around a tag. */
const FRAMING = /^(?:[[\],;]+|`{3}\w*|[-=_*]{3,}|<\/?[a-z!].*>|sep=.)$/i;

const textOf = ({ lines }: Open): string => lines.map(({ text }) => text).join('\n');

const isComment = (cell: string): boolean => /^("?#|\/\/)/.test(cell) && !errorValueIn(cell);

const isOverlong = ({ lines, length }: Open): boolean => lines.length > MAX_LINES || length > MAX_KEPT;

export class PuzzleReader {
  private line = 0;
  private entries: Entry[] = [];
  private open?: Open;
  private depth = 0;
  /** What the open snippet has yet to close. */
  private unclosed = '';
  private afterBlank = false;
  private started = false;
  private isBinary = false;
  /** Lines of no format: headings or faults, depending on what follows. */
  private strays: TypedLine[] = [];
  private credits?: Credits;
  /** In a `::: js` block, what follows the puzzle is its options. */
  private block?: 'puzzle' | 'options';

  /** Takes the next line, and returns what that completes. */
  push(written: string): Entry[] {
    this.line++;
    const text = written.trim();
    // Every line of UTF-16 or of a binary file would be a fault, and one message says it all.
    if (this.isBinary) return [];
    if ((this.isBinary = this.line === 1 && text.includes('\0'))) this.read(1, () => fail(NOT_UTF8));
    else if (text) this.take(text);
    const cell = unpadded(text.slice(0, MAX_KEPT));
    this.afterBlank = !cell || (this.afterBlank && isComment(cell));
    return this.entries.splice(0);
  }

  /** Returns whatever is left at the end of the text. */
  end(): Entry[] {
    this.close();
    this.settleStrays(false);
    return this.entries.splice(0);
  }

  private take(text: string): void {
    const cell = text.length > MAX_KEPT ? text : unpadded(text);
    const word = unpunctuated(cell);
    if (this.continues(text, word)) return;
    if (text.startsWith(':::')) {
      this.close();
      this.block = /\w/.test(text) ? 'puzzle' : undefined;
    } else if (JSON_START.test(text)) this.takeJson(text);
    else if (isComment(cell)) this.takeComment(cell);
    else if (KEEN_ID.test(word)) {
      this.begin();
      this.read(this.line, () => readKeen({ text: word, line: this.line }));
    } else if (CODE.test(word)) this.begin('code', word);
    else if (SNIPPET.test(text)) {
      this.begin('snippet', text);
      this.unclosed = leftOpen(splitSnippets(text).at(-1)!);
      if (!this.unclosed) this.close();
    } else if (!cell || FRAMING.test(text) || FRAMING.test(cell)) this.afterBlank = true;
    else if (this.block !== 'options') this.takeTyped(text, cell);
  }

  /** Adds the line to JSON, a code or a tag that began on an earlier one, if that is where it belongs. */
  private continues(text: string, word: string): boolean {
    const { open } = this;
    if (!open || open.format === 'typed') return false;
    const isNew = CODE.test(word) && open.format !== 'json' ? isWholeCode(word) : text.startsWith(':::');
    if (open.format === 'json' && !(isNew || NEW_JSON.test(text) || KEEN_ID.test(text) || /^\d+[a-z]{3}/.test(text))) {
      this.takeJson(text);
    } else if (open.format === 'snippet' && !isNew && !SNIPPET.test(text) && open.length <= MAX_KEPT) {
      this.keep({ text, line: this.line });
      this.unclosed = leftOpen(this.unclosed + text);
      if (!this.unclosed) this.close();
    } else if (open.format === 'code' && /^[\da-v]+$/i.test(word) && !/^\d[a-z]+\d{9}/i.test(word)) {
      if (!isOverlong(open) && isWholeCode(textOf(open))) this.close();
      else this.keep({ text: word, line: this.line });
      return !!this.open;
    } else {
      this.close();
      return false;
    }
    return true;
  }

  /** An object runs to its matching brace, and a line may hold any number of them. */
  private takeJson(text: string): void {
    let start = 0;
    const passOver = (end: number): void => {
      const rest = text.slice(start, end);
      if (/^[\s,;[\]‘’]*$/.test(rest)) return;
      this.read(this.line, () => fail(`Expected nothing more after the puzzle, found ${found(rest.trim())}.`));
    };
    for (const { 0: token, index } of text.matchAll(JSON_TOKEN)) {
      if (token === '{') {
        if (!this.depth) {
          passOver(index);
          this.begin('json');
          start = index;
        }
        this.depth++;
      } else if (token === '}' && this.depth && !--this.depth) {
        this.keep({ text: text.slice(start, index + 1), line: this.line });
        this.close();
        start = index + 1;
      }
    }
    if (this.depth) this.keep({ text: text.slice(start), line: this.line });
    else passOver(text.length);
  }

  private takeComment(text: string): void {
    const [, key, rest = ''] = /^"?#\s*(title|author):(.*)/i.exec(text) ?? [];
    // The credit may have a cell of its own.
    const value = /^("?[\t,;])/.test(rest) ? unpadded(rest.replace(/^"/, '')) : rest.trim();
    if (!value) return;
    const credit = key.toLowerCase() as keyof Credits;
    if (this.afterBlank || this.credits?.[credit]) this.close();
    if (value.includes('\ufffd')) this.blame(this.line, NOT_UTF8);
    else if (this.credits?.[credit]) this.blame(this.line, `This puzzle has two ${credit} lines.`);
    else this.credits = { ...this.credits, [credit]: value };
  }

  private takeTyped(written: string, cell: string): void {
    const text = tidied(written);
    const line = { text, written: cell, line: this.line, role: text.length > MAX_KEPT ? undefined : roleOf(text) };
    const { open } = this;
    if (open && isOverlong(open)) {
      if (this.afterBlank) this.close();
    } else if (open) {
      const mayEnd = this.afterBlank || (line.role === 'size' && open.lines.some(({ role }) => role === 'cage'));
      if (mayEnd && startsAnother(open.lines, line)) this.close();
    }
    if (!this.open && !line.role && !errorValueIn(cell)) {
      if (this.strays.push(line) > MAX_HEADINGS) this.settleStrays(false);
      return;
    }
    this.open ??= { format: 'typed', lines: [], length: 0 };
    this.keep(line);
  }

  private begin(format?: Open['format'], text?: string): void {
    this.close();
    this.settleStrays(!this.started);
    if (this.block) this.block = 'options';
    if (format) this.open = { format, lines: [], length: 0 };
    if (text) this.keep({ text, line: this.line });
  }

  private keep(line: TypedLine): void {
    const open = this.open!;
    if (open.length <= MAX_KEPT) open.lines.push(line);
    open.length += line.text.length + 1;
  }

  private close(): void {
    const { open } = this;
    if (!open) return;
    this.open = undefined;
    this.depth = 0;
    const { format, lines } = open;
    const { line } = lines[0];
    const text = textOf(open);
    const garbled = lines.find((each) => each.text.includes('\ufffd'));
    const failed = lines.find(({ written = '' }) => errorValueIn(written));
    if (garbled) this.read(garbled.line, () => fail(NOT_UTF8));
    else if (failed) {
      this.settleStrays(true);
      this.read(failed.line, () =>
        fail(`${errorValueIn(failed.written!)} is a spreadsheet’s error. Mend that cell, and save again.`),
      );
    } else if (format === 'json') this.read(line, () => readJson(text));
    else if (format === 'code') this.read(line, () => parsePuzzle(text));
    else if (format === 'snippet') for (const part of splitSnippets(text)) this.read(line, () => readSnippet(part));
    else if (areHeadings(lines)) {
      if (this.strays.push(...lines) > MAX_HEADINGS) this.settleStrays(false);
    } else {
      const above = this.strays.at(-1);
      this.settleStrays(true);
      this.read(line, () => {
        checkLength(text);
        return readTyped(lines, above, (heading) => this.passOver(heading));
      });
    }
  }

  private passOver({ line, text, written = text }: Line): void {
    this.entries.push({ line, heading: written });
  }

  private settleStrays(mayBeHeadings: boolean): void {
    for (const stray of this.strays.splice(0)) {
      const { text, line } = stray;
      if (mayBeHeadings && !/[{}]|":/.test(text)) this.passOver(stray);
      else
        this.blame(line, `Expected JSON, a puzzle code, a label grid, cage lines or a Keen ID, found ${found(text)}.`);
    }
  }

  private blame(line: number, reason: string): void {
    this.entries.push({ line, error: new ImportError(line, reason) });
  }

  private read(line: number, read: () => Puzzle): void {
    const { credits } = this;
    this.started = true;
    this.credits = undefined;
    try {
      const puzzle = atLine(line, () => (credits ? parsePuzzle({ ...credits, ...read() }) : read()));
      this.entries.push({ line, puzzle });
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      this.entries.push({ line, error });
    }
  }
}
