// SVG for paper and for editors, measured in cells. It is styled by attributes alone: every renderer reads them, a
// strict policy allows them, and any CSS rule overrides them.
import { cornerOf, gridPath, middleOf, type Point } from './geometry.js';
import { type Attributes, element, escapeText, rounded } from './markup.js';

/** SVG markup, and the size of the box that it fills. */
export interface Picture {
  width: number;
  height: number;
  markup: string;
}

/** How a kind of puzzle looks on paper. */
export interface Drawing<Puzzle> {
  /** What a heading calls it. */
  name: string;
  /** Its rules in a line or two, true at any size. */
  rules: string;
  /** The board, with a value for each cell. The puzzle may be a draft, whose zeros and missing clues stay blank. */
  board(puzzle: Partial<Puzzle>, values: readonly number[]): Picture;
  /** What a solver needs under the board. */
  tray?(puzzle: Puzzle): Picture & { description: string };
}

/**
 * These three have the same widths, so a label fits whichever is installed.
 * Helvetica is last because on Linux a browser and a converter may put different faces in its place.
 */
export const FONT = "Arial, 'Liberation Sans', Helvetica, sans-serif";
/** In ems. */
export const DIGIT_WIDTH = 0.556;
export const DIGIT_HEIGHT = 0.71;

/** Renderers round the metrics of tiny type, so text is set this much larger and scaled down. */
const TEXT_SCALE = 100;

// Cells shrink as a board grows, so lines take a larger share of a cell to weigh the same on the page.
export const thinLine = (size: number): number => 0.006 + size * 0.0016;
export const thickLine = (size: number): number => 0.016 + size * 0.0066;

/** A shape that hides the lines under it. */
export const plate = (lineWidth: number): Attributes => ({
  class: 'paper',
  fill: '#fff',
  stroke: 'currentColor',
  'stroke-width': lineWidth,
});

export const stroke = (name: string, path: string, width: number, more?: Attributes): string =>
  element('path', { class: name, d: path, fill: 'none', stroke: 'currentColor', 'stroke-width': width, ...more });

export interface TextStyle {
  name?: string;
  size: number;
  bold?: boolean;
  anchor?: 'start' | 'middle' | 'end';
  /** Below 1, it is condensed. librsvg mismeasures such text, so it must be anchored at its start. */
  stretch?: number;
}

/** Text whose digits are centred on the point's height. Renderers disagree on `dominant-baseline`, so it is not used. */
export function drawText(text: string | number, [x, y]: Point, style: TextStyle): string {
  const { name, size, bold, anchor = 'middle', stretch = 1 } = style;
  const attributes = {
    class: name,
    transform:
      `translate(${rounded(x)} ${rounded(y + (size * DIGIT_HEIGHT) / 2)}) ` +
      `scale(${rounded(stretch / TEXT_SCALE)} ${1 / TEXT_SCALE})`,
    'font-size': size * TEXT_SCALE,
    'font-weight': bold ? 700 : undefined,
    'text-anchor': anchor,
  };
  return element('text', attributes, escapeText(`${text}`));
}

export interface Board {
  size: number;
  givens: readonly number[];
  values: readonly number[];
  /** The path of the thick lines. */
  outline: string;
  shaded?: number[];
  /** The size of a cell's value, and how far below the middle it sits. */
  digit: { size: number; drop?: number };
  /** Markup that lies over the lines. */
  clues: string[];
}

/** Draws what all boards share around the clues of one. */
export function drawGrid({ size, givens, values, outline, shaded = [], digit, clues }: Board): Picture {
  const shade = shaded.map((cell) => `M${cornerOf(size, cell).join(' ')}h1v1h-1z`).join('');
  const digits = givens.map((given, cell) => {
    const [x, y] = middleOf(size, [cell]);
    const value = given || values[cell];
    const style = { name: given ? 'given' : 'value', size: digit.size, bold: !!given };
    return value ? drawText(value, [x, y + (digit.drop ?? 0)], style) : '';
  });
  const layers = [
    shade && element('path', { class: 'shade', d: shade, 'fill-opacity': 0.14 }),
    stroke('lines', gridPath(size), thinLine(size), { 'stroke-opacity': 0.55 }),
    stroke('outline', outline, thickLine(size), { 'stroke-linecap': 'square' }),
    ...clues,
    ...digits,
  ];
  return { width: size, height: size, markup: layers.join('') };
}
