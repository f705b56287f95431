import { DIGIT_HEIGHT, DIGIT_WIDTH, drawGrid, type Drawing, drawText, thickLine } from '../../core/src/drawing.js';
import { cornerOf } from '../../core/src/geometry.js';
import { toCell, toValues } from '../../core/src/grid.js';
import { element } from '../../core/src/markup.js';
import type { Clue } from '../../core/src/model.js';
import { boardOutline, type CageLabel, cageLabel } from './geometry.js';
import { calcudokuMessages } from './messages.js';
import { modelOf } from './model.js';
import { type CalcudokuPuzzle, MIN_SIZE } from './puzzle.js';

/** Large and light, so that the dots of ÷ stay apart from its bar. */
const SIGN_SCALE = 1.35;
const SIGN_WIDTH = 0.6 * SIGN_SCALE;
/** A long target is condensed this far before it is made smaller, since height is what keeps it legible. */
const NARROWEST = 0.7;

const labelSize = (size: number): number => 0.18 + size * 0.017;

function drawLabel(size: number, { cell, target, sign, room }: CageLabel): string {
  const [x, y] = cornerOf(size, cell);
  const inset = thickLine(size) / 2 + 0.05;
  const ems = target.length * DIGIT_WIDTH + (sign ? SIGN_WIDTH : 0);
  const fit = Math.min(1, (room - 2 * inset + 0.03) / (ems * labelSize(size)));
  const stretch = Math.max(fit, NARROWEST);
  const height = (labelSize(size) * fit) / stretch;
  const [left, middle] = [x + inset, y + inset + 0.01 + (height * DIGIT_HEIGHT) / 2];
  const right = left + target.length * DIGIT_WIDTH * height * stretch;
  return element(
    'g',
    { class: 'clue' },
    drawText(target, [left, middle], { size: height, bold: true, anchor: 'start', stretch }),
    sign && drawText(sign, [right, middle], { name: 'operator', size: height * SIGN_SCALE, anchor: 'start', stretch }),
  );
}

export const drawing: Drawing<CalcudokuPuzzle> = {
  name: calcudokuMessages.name,
  rules:
    'Every row and column holds each digit once, from 1 to the width of the grid. ' +
    'The digits in a cage make its target with its operator; a target alone hides its operator.',
  board({ size = MIN_SIZE, cages = [], givens }, values) {
    // A draft lists a cage's cells in the order that they were drawn.
    const clues = cages.map(({ cells, op = '?', target }): Clue => ({
      cells: cells.map((at) => toCell(at, size)).sort((a, b) => a - b),
      op,
      target,
    }));
    const written = clues.filter(({ target }) => target);
    const model = modelOf(size, written, toValues(givens, size));
    return drawGrid({
      size,
      givens: model.givens,
      values,
      outline: boardOutline({ ...model, clues }),
      digit: { size: 0.54, drop: labelSize(size) * 0.4 },
      clues: written.flatMap((clue) => cageLabel(size, clue) ?? []).map((label) => drawLabel(size, label)),
    });
  },
};
