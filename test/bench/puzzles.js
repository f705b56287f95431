// The built engine, and fresh puzzles from it.
import { pathToFileURL } from 'node:url';
import { dist } from '../../tools/project.mjs';

export const engine = await import(pathToFileURL(`${dist}/engine/src/index.js`));

const TYPES = ['calcudoku', 'yaoku', 'numdoku'];
const GRADES = ['easy', 'medium', 'hard'];

/** Each kind at its usual size and each grade that all have, in turn. */
export const mixedPuzzles = (count) =>
  Array.from({ length: count }, (_, index) =>
    engine.generate({ type: TYPES[index % 3], difficulty: GRADES[Math.floor(index / 3) % 3] }),
  );
