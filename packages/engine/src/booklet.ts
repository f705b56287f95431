import { PuzzleError } from '../../core/src/error.js';
import { refuse } from '../../core/src/faults.js';
import { found } from '../../core/src/fields.js';
import { range } from '../../core/src/lists.js';
import { element, escapeText } from '../../core/src/markup.js';
import { bookletStyles, PAPERS } from './booklet-styles.js';
import { answerFigure, type Figure, puzzleFigure, svgElement } from './figure.js';
import { grade } from './grade.js';
import { kindOf, KINDS, type Puzzle } from './kinds.js';
import { parsePuzzle } from './parse.js';

export interface BookletOptions {
  /** `a4` unless set. */
  paper?: keyof typeof PAPERS;
  /** 4 unless set. */
  perPage?: 1 | 2 | 4 | 6;
  /** Whether the answers follow the puzzles: they do unless this is false. */
  answers?: boolean;
  /** Heads every page: "Puzzles" unless set. */
  title?: string;
}

const COUNTS = [1, 2, 4, 6];
/** In characters. A longer heading would crowd the boards off a page. */
const MAX_HEADING = 120;

interface Page {
  heading: string;
  /** How many figures it has room for. */
  slots: number;
  figures: string[];
  rules?: string;
}

function checkChoice(name: string, value: unknown, choices: unknown[]): void {
  if (!choices.includes(value)) refuse('fault.choice', { choices: choices.join(', '), found: found(value) }, name);
}

function checkHeading(name: string, text: string): void {
  const { length } = [...text];
  if (length <= MAX_HEADING) return;
  throw new PuzzleError(`A booklet has room for ${MAX_HEADING} characters of ${name}, not ${length}.`);
}

function readPrintable(input: string | object): Puzzle {
  const puzzle = parsePuzzle(input);
  checkHeading('title and author', (puzzle.title ?? '') + (puzzle.author ?? ''));
  return puzzle;
}

/** Says which puzzle a fault is in, by its number in the booklet. */
function numbered<Result>(index: number, make: () => Result): Result {
  try {
    return make();
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    throw new PuzzleError('Puzzle {number}: {fault}', '', { number: index + 1, fault: error.message });
  }
}

const inGroups = <Item>(items: Item[], size: number): Item[][] =>
  range(Math.ceil(items.length / size)).map((group) => items.slice(group * size, (group + 1) * size));

/** Isolated, so that a right-to-left title does not reorder its neighbours. */
const span = (name: string, text?: string | null): string =>
  text ? element('bdi', { class: name }, escapeText(text)) : '';

function writeFigure(figure: Figure, index: number, names: string[]): string {
  const caption = element(
    'figcaption',
    {},
    span('number', `${index + 1}`),
    element('span', { class: 'names' }, names.filter(Boolean).join(' ')),
  );
  const label = [figure.label, figure.description].filter(Boolean).join('. ');
  const picture = svgElement(figure, { role: 'img', 'aria-label': label, preserveAspectRatio: 'xMinYMin' });
  return element('div', { class: 'slot' }, element('figure', {}, caption, picture));
}

function writePuzzle(puzzle: Puzzle, index: number): string {
  const figure = puzzleFigure(puzzle);
  const names = [
    span('title', puzzle.title ?? figure.kindName),
    // The rules are listed by kind, so a titled puzzle must still say which it is.
    span('detail', [puzzle.title && figure.kindName, puzzle.author && `by ${puzzle.author}`].filter(Boolean).join(' ')),
    span('grade', grade(puzzle).difficulty),
  ];
  return writeFigure(figure, index, names);
}

function writeAnswer(puzzle: Puzzle, index: number): string {
  const figure = numbered(index, () => answerFigure(puzzle));
  return writeFigure(figure, index, [span('detail', figure.caveat ?? figure.kindName)]);
}

function writeRules(puzzles: Puzzle[]): string {
  const kinds = KINDS.filter((kind) => puzzles.map(kindOf).includes(kind));
  const lines = kinds.map(({ drawing: { name, rules } }) => `<dt>${name}</dt><dd>${escapeText(rules)}</dd>`);
  return element('dl', {}, ...lines);
}

function writePage({ heading, slots, figures, rules = '' }: Page, index: number): string {
  const header = element('header', {}, element('h2', {}, heading), span('folio', `Page ${index + 1}`));
  const grid = element('div', { class: 'slots' }, figures.join('\n'));
  return element('section', { class: `page of-${slots}` }, header, grid, rules);
}

/** A whole HTML document, ready to print. Throws a `PuzzleError` that gives the number of a puzzle at fault. */
export function toBooklet(inputs: readonly (string | object)[], options: BookletOptions = {}): string {
  const { paper = 'a4', perPage = 4, answers = true } = options;
  checkChoice('paper', paper, Object.keys(PAPERS));
  checkChoice('perPage', perPage, COUNTS);
  if (!Array.isArray(inputs) || !inputs.length) throw new PuzzleError('A booklet needs a list of one puzzle or more.');
  const puzzles = inputs.map((input: string | object, index) => numbered(index, () => readPrintable(input)));
  const title = options.title?.trim() || 'Puzzles';
  checkHeading('title', title);

  const pages = inGroups(puzzles, perPage).map((group, page): Page => ({
    heading: span('title', title),
    slots: perPage,
    figures: group.map((puzzle, slot) => writePuzzle(puzzle, page * perPage + slot)),
    rules: writeRules(group),
  }));
  if (answers) {
    // Answers are only looked up, so they go small once they would take more than a page.
    const slots = puzzles.length > 6 ? 12 : 6;
    const heading = `Answers ${span('detail', title)}`;
    for (const figures of inGroups(puzzles.map(writeAnswer), slots)) pages.push({ heading, slots, figures });
  }

  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>${escapeText(title)}</title>
<style>${bookletStyles(paper)}</style>
</head>
<body>
${pages.map(writePage).join('\n')}
</body>
</html>
`;
}
