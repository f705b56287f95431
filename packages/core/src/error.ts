import { fill, type Details } from './messages.js';

/** A puzzle, or a request for one, that cannot be used. */
export class PuzzleError extends Error {
  override readonly name = 'PuzzleError';

  /**
   * @param template The English message, with `{placeholders}` for the details.
   * @param key Names the message, for translations.
   * @param path Where the fault is, such as `cages[3].target`; empty for the whole puzzle.
   */
  constructor(
    readonly template: string,
    readonly key = '',
    readonly details: Details = {},
    readonly path = '',
  ) {
    super((path && `${path}: `) + fill(template, details));
  }
}

export type Refuse<Key> = (key: Key, details?: Details, path?: string) => never;

/** Makes the function that throws a catalogue's messages. */
export const refusals =
  <Key extends string>(catalogue: Record<Key, string>): Refuse<Key> =>
  (key, details, path) => {
    throw new PuzzleError(catalogue[key], key, details, path);
  };

/** The same fault, seen from the whole that it is a part of. */
export function placed(place: string | number, error: unknown): unknown {
  if (!(error instanceof PuzzleError)) return error;
  const { template, key, details, path } = error;
  const outer = typeof place === 'number' ? `[${place}]` : place;
  return new PuzzleError(template, key, details, outer + (/^[^[]/.test(path) ? '.' : '') + path);
}

/** Reads one part of a whole. Its place joins the path only on failure, so good input builds no strings. */
export function within<Result>(place: string | number, value: unknown, read: (value: unknown) => Result): Result {
  try {
    return read(value);
  } catch (error) {
    throw placed(place, error);
  }
}
