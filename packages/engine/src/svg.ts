import { drawText } from '../../core/src/drawing.js';
import type { Grid } from '../../core/src/grid.js';
import { element, escapeText, rounded } from '../../core/src/markup.js';
import { answerFigure, puzzleFigure, svgElement } from './figure.js';
import { kindNamed, type Puzzle } from './kinds.js';
import { parsePuzzle } from './parse.js';
import { wrap } from './wrap.js';

export interface SvgOptions {
  /** Draws the answer in place of the puzzle. */
  answer?: boolean;
}

// In pixels.
const BOARD_WIDTH = 480;
const MARGIN = 12;
const LEADING = 1.3;
const TITLE = { name: 'title', size: 22, bold: true };
const AUTHOR = { name: 'author', size: 15 };
const NOTE = { name: 'note', size: 15, bold: true };

/**
 * The board alone, as an `<svg>` whose unit is one cell, in `currentColor`. The puzzle is not checked, so that a draft
 * can be drawn. `values` are rows, or one list in reading order.
 */
export function drawBoard(
  kind: string | { name: string },
  puzzle: Partial<Puzzle>,
  values: Grid | readonly number[] = [],
): string {
  const { drawing } = kindNamed(typeof kind === 'string' ? kind : kind.name);
  return svgElement(drawing.board(puzzle, values.flat()), { class: 'board' });
}

/** An SVG file of a puzzle or its answer, black on white. Throws a `PuzzleError` if there is no answer to draw. */
export function toSvg(input: string | object, { answer = false }: SvgOptions = {}): string {
  const puzzle = parsePuzzle(input);
  const figure = answer ? answerFigure(puzzle) : puzzleFigure(puzzle);
  const headings = [
    [puzzle.title, TITLE],
    [puzzle.author && `by ${puzzle.author}`, AUTHOR],
    [answer && (figure.caveat ?? 'Answer'), NOTE],
  ] as const;

  let top = MARGIN;
  const lines: string[] = [];
  for (const [text, style] of headings) {
    for (const line of wrap(text || '', BOARD_WIDTH / style.size)) {
      lines.push(drawText(line, [MARGIN, top + (style.size * LEADING) / 2], { ...style, anchor: 'start' }));
      top += style.size * LEADING;
    }
  }
  if (lines.length) top = Math.round(top + MARGIN * 0.75);

  const scale = BOARD_WIDTH / figure.width;
  const width = BOARD_WIDTH + 2 * MARGIN;
  const height = Math.ceil(top + figure.height * scale + MARGIN);
  const parts = [
    element('title', {}, escapeText(figure.label)),
    figure.description && element('desc', {}, escapeText(figure.description)),
    element('rect', { class: 'paper', width, height, fill: '#fff' }),
    ...lines,
    element('g', { transform: `translate(${MARGIN} ${top}) scale(${rounded(scale)})` }, figure.markup),
  ];
  const markup = parts.filter(Boolean).join('\n');
  return `${svgElement({ width, height, markup }, { width, height, color: '#000', role: 'img' })}\n`;
}
