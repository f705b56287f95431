import { PuzzleError } from '../../core/src/error.js';
import { isBlank, readObject } from '../../core/src/fields.js';
import { generatePuzzle, type Request } from '../../core/src/generate.js';
import { drain } from '../../core/src/work.js';
import { kindNamed, type Puzzle, takesOperators } from './kinds.js';

export interface GenerateOptions extends Request {
  type: string;
}

const OPTIONS = ['type', 'size', 'difficulty', 'operators', 'seed'];

/** Makes a puzzle that has one solution, needs no guessing, and has exactly the difficulty asked for. */
export function generate(options: GenerateOptions): Puzzle {
  // An option that did nothing would give a puzzle other than the one asked for.
  const { type, ...request } = readObject(options ?? {}, OPTIONS) as Partial<GenerateOptions>;
  const kind = kindNamed(type!);
  if (!isBlank(request.operators) && !takesOperators(kind)) {
    throw new PuzzleError(`${kind.drawing.name} has no operators to choose. Leave this out.`, '', {}, 'operators');
  }
  return drain(generatePuzzle(kind, request));
}
