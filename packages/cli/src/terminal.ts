import { getSystemErrorMap } from 'node:util';

export const EXIT = { good: 0, puzzleAtFault: 1, wrongCall: 2 };

/** A call that cannot be carried out, whatever the puzzles are. */
export class CallError extends Error {}

const ERASE_LINE = '\r\x1b[K';
const PROGRESS_EVERY_MS = 200;

/** Control characters and bidirectional overrides, with which a title could rewrite the screen. */
const CONTROLS = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

export const plain = (text: string): string => text.replace(CONTROLS, ' ');

export const plainLines = (text: string): string => text.trimEnd().split('\n').map(plain).join('\n');

/** `JSON.stringify` escapes only some control characters. */
export const toJson = (value: unknown): string =>
  JSON.stringify(value).replace(CONTROLS, (symbol) => `\\u${symbol.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

let progressShown = false;
let progressDue = performance.now() + PROGRESS_EVERY_MS;

export function showProgress(text: () => string): void {
  if (!process.stderr.isTTY || performance.now() < progressDue) return;
  progressDue = performance.now() + PROGRESS_EVERY_MS;
  progressShown = true;
  process.stderr.write(ERASE_LINE + text());
}

export function clearProgress(): void {
  if (progressShown) process.stderr.write(ERASE_LINE);
  progressShown = false;
}

export function warn(message: string): void {
  clearProgress();
  process.stderr.write(`doku: ${plain(message)}\n`);
}

/** Turns the system's refusal into a sentence. Any other error is a bug, and stays as it is. */
export function explained(attempt: string, error: unknown): unknown {
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno!)?.[1];
  return reason ? new CallError(`Cannot ${attempt}: ${reason}.`) : error;
}
