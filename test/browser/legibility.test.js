import { expect } from '@open-wc/testing';
import { caged, calcudoku3, calcudoku4, games, numdoku3, yaoku } from '../fixtures.js';
import { play, press, textOf } from './player.js';

/** What tells a node from another in black and white. */
function shapeOf(node) {
  const { textDecorationLine, borderTopStyle } = getComputedStyle(node);
  return `${textDecorationLine} ${borderTopStyle} ${getComputedStyle(node, '::after').content}`;
}

/** The red, green, blue and alpha of a colour, each from 0 to 255. */
function channelsOf(colour) {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  return context.getImageData(0, 0, 1, 1).data;
}

function luminance(colour) {
  const [red, green, blue, alpha] = channelsOf(colour);
  expect(alpha, `${colour} is opaque`).to.equal(255);
  return 0.2126 * (red / 255) ** 2.2 + 0.7152 * (green / 255) ** 2.2 + 0.0722 * (blue / 255) ** 2.2;
}

function contrast(...colours) {
  const [first, second] = colours.map((colour) => luminance(colour) + 0.05);
  return Math.max(first / second, second / first);
}

describe('wrong and satisfied, without colour', () => {
  it("differ by shape in Calcudoku's cages", async () => {
    const player = await play(calcudoku4);
    await player.enter([0, 0, 1], [0, 1, 2], [0, 2, 1]);
    const [right, wrong] = [player.inCell(0, 1, 'value')[0], player.inCell(0, 2, 'value')[0]];
    expect(shapeOf(wrong)).not.to.equal(shapeOf(right));
    expect(shapeOf(player.cell(0, 0))).not.to.equal(shapeOf(player.cell(1, 0)));
  });

  it("differ by shape and fill in Numdoku's circles", async () => {
    const player = await play(numdoku3);
    await player.enter([0, 0, 2], [0, 1, 3], [1, 0, 8], [1, 1, 6], [0, 2, 9]);
    const [right, wrong, open] = player.parts('circle');
    expect(shapeOf(wrong)).not.to.be.oneOf([shapeOf(right), shapeOf(open)]);
    expect(contrast(...[right, open].map((circle) => getComputedStyle(circle).backgroundColor))).to.be.above(3);
  });

  it('strike out a key that is used up', async () => {
    const player = await play(numdoku3);
    expect(shapeOf(player.keys(1)[0])).not.to.equal(shapeOf(player.keys(2)[0]));
  });

  it("differ by shape in YAOKU's badges and sums", async () => {
    const player = await play(yaoku);
    await player.use('Show errors');
    await press('Escape');
    await player.enter([3, 4, 9], [3, 5, 2]);
    for (const name of ['badge', 'clue']) {
      expect(shapeOf(player.part(name, 'error'))).not.to.equal(shapeOf(player.part(name)));
    }
  });
});

describe("Calcudoku's colours", () => {
  it('are teal for a cage that makes its target, and red for an error', async () => {
    const player = await play(calcudoku4, { theme: 'light' });
    await player.enter([0, 0, 1], [0, 1, 2], [0, 2, 1]);
    const hueOf = (row, col) => {
      const [red, green, blue] = channelsOf(getComputedStyle(player.cell(row, col)).backgroundColor);
      if (red > Math.max(green, blue)) return 'red';
      return red < Math.min(green, blue) ? 'teal' : 'neither';
    };
    expect([hueOf(0, 1), hueOf(0, 2)]).to.eql(['teal', 'red']);
  });

  it('tint the selected digit elsewhere more than the selected lines', async () => {
    const player = await play(calcudoku4, { theme: 'light' });
    await player.enter([1, 1, 4]);
    const tintOf = (row, col) => {
      const [, colour] = /gradient\((\w+\(.*?\))/.exec(getComputedStyle(player.cell(row, col)).backgroundImage) ?? [];
      return colour ? channelsOf(colour)[3] : 0;
    };
    const [unrelated, inLine, sameDigit] = [tintOf(0, 0), tintOf(1, 3), tintOf(3, 0)];
    expect(inLine).to.be.above(unrelated);
    expect(sameDigit).to.be.above(inLine);
  });
});

describe('a solved board', () => {
  it('celebrates once, for two seconds at most', async function () {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) this.skip();
    const player = await play(calcudoku3);
    await player.solve(calcudoku3);
    for (const value of player.parts('value')) {
      const { animationName, animationIterationCount, animationDelay, animationDuration } = getComputedStyle(value);
      expect(animationName).not.to.equal('none');
      expect(animationIterationCount).to.equal('1');
      expect(parseFloat(animationDelay) + parseFloat(animationDuration)).to.be.at.most(2);
    }
  });
});

describe('clues', () => {
  it('have operators larger than their digits, which the status line says in words', async () => {
    const player = await play(calcudoku4);
    const size = (node) => parseFloat(getComputedStyle(node).fontSize);
    for (const [row, col, sign, word] of [
      [0, 0, '÷', 'divide'],
      [0, 2, '×', 'multiply'],
      [1, 0, '−', 'subtract'],
      [1, 2, '+', 'add'],
    ]) {
      await player.select(row, col);
      const [operator] = player.inCell(row, col, 'operator');
      expect(textOf(operator)).to.equal(sign);
      expect(size(operator)).to.be.above(size(operator.parentNode));
      expect(player.text('status')).to.include(word);
    }
  });

  it('leave room: 11664× and nine notes fit a cell of a 9×9 at 320 px', async () => {
    const map = [...Array(9).keys()].map((row) => (row < 5 ? 'a' : 'b') + (row === 4 ? 'a' : 'b') + 'bbbbbbb');
    const player = await play({ tag: 'calcudoku-grid', puzzle: caged(map, { a: '11664*', b: '370+' }) });
    player.element.style.width = '320px';
    await player.pencil(0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9);
    const cell = player.cell(0, 0).getBoundingClientRect();
    const [clue, ...notes] = ['clue', 'note']
      .flatMap((name) => player.inCell(0, 0, name))
      .map((node) => node.getBoundingClientRect());
    expect(notes).to.have.length(9);
    for (const box of [clue, ...notes]) {
      expect(box.left).to.be.at.least(cell.left);
      expect(box.right).to.be.at.most(cell.right);
      expect(box.bottom).to.be.at.most(cell.bottom);
    }
    // A line's box stands about a pixel clear of its digits.
    for (const note of notes) expect(note.top + 1).to.be.at.least(clue.bottom);
    expect(notes[0].right).to.be.at.most(notes[1].left);
    expect(notes[0].bottom - 2).to.be.at.most(notes[3].top);
  });
});

describe('a theme', () => {
  for (const theme of ['light', 'dark']) {
    it(`sets both ink and paper when ${theme}, and keeps outlines apart from lines`, async () => {
      for (const game of games) {
        const player = await play(game, { theme });
        player.element.parentNode.style.cssText += 'color: gray; background: gray';
        const { color, backgroundColor } = getComputedStyle(player.part('frame'));
        const [outline, lines] = ['outline', 'lines'].map((name) => getComputedStyle(player.part(name)));
        expect(contrast(color, backgroundColor)).to.be.above(7);
        expect(contrast(outline.stroke, backgroundColor)).to.be.above(7);
        expect(parseFloat(outline.strokeWidth)).to.be.at.least(2 * parseFloat(lines.strokeWidth));
      }
    });
  }
});
