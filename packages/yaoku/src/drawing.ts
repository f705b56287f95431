import { drawGrid, type Drawing, drawText, plate, stroke, thinLine } from '../../core/src/drawing.js';
import { cornerOf, middleOf } from '../../core/src/geometry.js';
import { range } from '../../core/src/lists.js';
import { element, rounded } from '../../core/src/markup.js';
import type { Clue } from '../../core/src/model.js';
import { badgeDigits, boardOutline, isBadge, runsAcross, sumSquare } from './geometry.js';
import { isWhite, SIZE } from './groups.js';
import { yaokuMessages } from './messages.js';
import { describe } from './model.js';
import type { YaokuPuzzle } from './puzzle.js';

const LINE = thinLine(SIZE) * 1.2;
const BADGE = 0.44;
const CARD = { width: 0.42, height: 0.54, gap: 0.08, perRow: 12 };

// Drawn, since typefaces differ most in their arrows.
const ARROW_ACROSS = 'm-.11 0h.22m-.08-.07l.08.07-.08.07';
const ARROW_DOWN = 'm0-.11v.22m-.07-.08l.07.08.07-.08';

function drawSum(sum: Clue, sums: Clue[]): string {
  const square = sumSquare(SIZE, sum);
  const sharing = sums.filter((other) => sumSquare(SIZE, other) === square);
  const [x, middle] = middleOf(SIZE, [square]);
  const y = middle + (sharing.indexOf(sum) - (sharing.length - 1) / 2) * 0.4;
  const arrow = `M${rounded(x + 0.22)} ${rounded(y)}${runsAcross(sum) ? ARROW_ACROSS : ARROW_DOWN}`;
  return element(
    'g',
    { class: 'clue' },
    drawText(sum.target, [x + 0.06, y], { size: 0.35, bold: true, anchor: 'end' }),
    stroke('arrow', arrow, 0.026, { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }),
  );
}

function drawBadge(badge: Clue): string {
  const [x, y] = middleOf(SIZE, badge.cells);
  const digits = badgeDigits(badge).map((digit, index) => {
    const side = index ? 1 : -1;
    return drawText(digit, [x + side * 0.105, y + side * 0.085], { size: 0.24, bold: true });
  });
  return element(
    'g',
    { class: 'badge' },
    element('rect', { x: x - BADGE / 2, y: y - BADGE / 2, width: BADGE, height: BADGE, rx: 0.03, ...plate(LINE) }),
    stroke('slash', `M${rounded(x - 0.115)} ${rounded(y + 0.165)}l.23-.33`, thinLine(SIZE)),
    ...(badge.target ? digits : []),
  );
}

function drawDot(cell: number): string {
  const [x, y] = cornerOf(SIZE, cell);
  return element('circle', { class: 'given', cx: x + 0.16, cy: y + 0.16, r: 0.04 });
}

export const drawing: Drawing<YaokuPuzzle> = {
  name: yaokuMessages.name,
  rules:
    'Put each card on a white square. A gray square gives the sum of the white squares that it points along, ' +
    'with no digit repeated. A badge gives the product of its two squares: 4/2 is 42.',
  board({ clues = [], badges = [], givens }, values) {
    const model = describe({ clues, badges, givens: givens!, cards: [] });
    const sums = model.clues.filter((clue) => !isBadge(clue) && clue.target);
    return drawGrid({
      size: SIZE,
      givens: model.givens,
      values,
      outline: boardOutline(model),
      shaded: range(SIZE * SIZE).filter((cell) => !isWhite(cell)),
      digit: { size: 0.5 },
      clues: [
        ...sums.map((sum) => drawSum(sum, sums)),
        ...model.clues.filter(isBadge).map(drawBadge),
        ...model.layout.cells.filter((cell) => model.givens[cell]).map(drawDot),
      ],
    });
  },
  tray({ cards }) {
    const { width, height, gap } = CARD;
    const rows = Math.ceil(cards.length / CARD.perRow);
    const perRow = Math.ceil(cards.length / rows);
    const drawn = cards.map((digit, index) => {
      const [col, row] = cornerOf(perRow, index);
      const inRow = Math.min(perRow, cards.length - row * perRow);
      const x = (SIZE + gap) / 2 + (col - inRow / 2) * (width + gap);
      const y = 2 * gap + row * (height + gap);
      return element(
        'g',
        { class: 'card' },
        element('rect', { x, y, width, height, rx: 0.06, ...plate(LINE) }),
        drawText(digit, [x + width / 2, y + height / 2], { size: 0.34 }),
      );
    });
    return {
      width: SIZE,
      height: rows && gap + rows * (height + gap),
      markup: drawn.join(''),
      description: `${yaokuMessages.keypad}: ${cards.join(', ') || 'none'}.`,
    };
  },
};
