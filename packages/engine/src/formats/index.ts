// Other people's formats, for editors' tools. No board loads these.
export { ImportError } from './errors.js';
export { exportPuzzle, type Format, FORMATS } from './export.js';
export { type Headed, importPuzzles, importWithHeadings, LINE_BREAK } from './import.js';
export { type Entry, PuzzleReader } from './reader.js';
