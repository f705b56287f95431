import { expect } from '@open-wc/testing';
import { numdoku3, numdoku4 } from '../fixtures.js';
import { centreOf, nameOf, play, press, textOf } from './player.js';

describe('Numdoku', () => {
  for (const width of [280, 333, 700]) {
    it(`keeps circles on their corners at ${width} px`, async () => {
      const player = await play(numdoku4);
      player.element.parentNode.style.width = `${width}px`;
      for (const { row, col, value } of numdoku4.puzzle.circles) {
        const { x, y } = player.cell(row, col).getBoundingClientRect();
        const here = player
          .parts('circle')
          .filter((circle) => Math.hypot(centreOf(circle)[0] - x, centreOf(circle)[1] - y) < 1.5);
        expect(here.map(textOf)).to.eql([String(value)]);
      }
    });
  }

  it('leaves a corner without a circle bare', async () => {
    const player = await play({ ...numdoku3, puzzle: { size: 3, circles: numdoku3.puzzle.circles.slice(0, 1) } });
    expect(player.parts('circle').map(textOf)).to.eql(['19']);
  });

  it('gives givens their own background', async () => {
    const player = await play(numdoku3);
    expect(player.marked('fixed')).to.equal('12');
    const [given, open] = [player.cell(1, 2), player.cell(0, 0)].map((cell) => getComputedStyle(cell).background);
    expect(given).not.to.equal(open);
  });

  const square = (last) => [
    [0, 0, 2],
    [0, 1, 3],
    [1, 0, 5],
    [1, 1, last],
  ];
  const feedback = [
    ['a value by itself', [[0, 0, 9]], { error: '', valid: '00' }, []],
    [
      'a repeat, in no shared line',
      [
        [0, 0, 5],
        [2, 2, 5],
      ],
      { error: '00 22', valid: '' },
      [],
    ],
    [
      'a circle that overflows, but is not full',
      [
        [0, 0, 9],
        [0, 1, 8],
        [1, 0, 7],
      ],
      { error: '', valid: '00 01 10' },
      [],
    ],
    ['a full circle with the wrong sum', square(8), { error: '00 01 10 11', valid: '' }, []],
    ['a circle that makes its sum, before the rest', square(9), { error: '', valid: '00 01 10 11' }, ['19']],
  ];
  for (const [name, moves, cells, circles] of feedback) {
    it(`judges ${name}`, async () => {
      const player = await play(numdoku3);
      await player.enter(...moves);
      expect({ error: player.marked('error'), valid: player.marked('valid').replace(/ ?12/, '') }).to.eql(cells);
      expect(player.parts('circle', 'satisfied').map(textOf)).to.eql(circles);
    });
  }

  it('offers every value, and shows which are used', async () => {
    const player = await play(numdoku4);
    expect(player.parts('key').map(textOf).join(' ')).to.equal('1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16');
    await player.select(0, 0);
    await player.tapKey(11);
    expect(player.value(0, 0)).to.equal(11);
    expect(player.parts('key', 'used').map(textOf)).to.eql(['1', '7', '10', '11', '16']);
  });

  it('says on Check how much is left', async () => {
    const player = await play(numdoku3);
    await player.enter([0, 0, 9]);
    await player.use('Check');
    expect(player.text('status')).to.match(/\b7\b/);
  });

  it("tells a screen reader each cell's circles", async () => {
    const player = await play(numdoku3);
    expect(nameOf(player.cell(1, 1)).match(/\d\d/g)).to.have.members(['19', '17', '23', '21']);
    expect(nameOf(player.cell(0, 0)).match(/\d\d/g)).to.eql(['19']);
  });
});

describe('Numdoku values of two digits', () => {
  const typing = [
    ['joins two digits', ['1', '2'], 12],
    ['reads 1, 0 as 10, not as an erase', ['1', '0'], 10],
    ['empties the cell when the joined value is out of range', ['1', '7'], 0],
    ['replaces a digit that can begin no longer value', ['2', '3'], 3],
    ['erases with a 0 that cannot join', ['2', '0'], 0],
    ['starts afresh after a whole value', ['1', '2', '3'], 3],
    ['stops joining on an arrow', ['1', 'ArrowDown', 'ArrowUp', '2'], 2],
    ['stops joining on a change of mode', ['1', 'n', 'n', '2'], 2],
  ];
  for (const [name, keys, value] of typing) {
    it(name, async () => {
      const player = await play(numdoku4);
      await player.select(0, 0);
      await press(...keys);
      expect(player.element.grid[0][0]).to.equal(value);
    });
  }

  it('stops joining on a click, and never joins keypad keys', async () => {
    const player = await play(numdoku4);
    await player.enter([0, 0, 1], [0, 0, 2]);
    expect(player.value(0, 0)).to.equal(2);
    await player.tapKey(1);
    await player.tapKey(3);
    expect(player.value(0, 0)).to.equal(3);
  });

  it('does not join on a 3×3, nor take 5 on a 2×2', async () => {
    const three = await play(numdoku3);
    await three.enter([0, 0, 12]);
    const two = await play({ ...numdoku3, puzzle: { size: 2, circles: [{ row: 1, col: 1, value: 10 }] } });
    await two.enter([0, 0, 5]);
    expect([three.value(0, 0), two.value(0, 0)]).to.eql([2, 0]);
  });

  it('undoes a joined value in one step', async () => {
    const player = await play(numdoku4);
    await player.enter([0, 0, 5], [0, 0, 12]);
    await player.use('Undo');
    expect(player.value(0, 0)).to.equal(5);
  });

  it('does not clear notes of the first digit on the way to a joined value', async () => {
    const player = await play(numdoku4);
    await player.pencil(1, 1, 1);
    await player.enter([0, 0, 12]);
    expect(player.notes(1, 1)).to.eql([1]);
  });

  it('joins digits for notes, and lists them sorted', async () => {
    const player = await play(numdoku4);
    await player.select(0, 0);
    await press('n', '1', '2', '9', '3');
    expect(player.notes(0, 0)).to.eql([3, 9, 12]);
  });

  it('does not join a note to a value, nor a value to a note', async () => {
    const player = await play(numdoku4);
    await player.select(0, 0);
    await press('1', 'Shift+Digit2');
    await player.pencil(1, 1, 1);
    await press('3');
    expect([player.value(0, 0), player.value(1, 1)]).to.eql([1, 3]);
  });

  it('lists notes on a 4×4, with no fixed spots', async () => {
    const player = await play(numdoku4);
    await player.pencil(0, 0, 3, 4);
    const [three, four] = player.inCell(0, 0, 'note').map(centreOf);
    // In fixed spots, 4 would begin the second row.
    expect(four[0]).to.be.above(three[0]);
    expect(four[1]).to.be.closeTo(three[1], 1);
  });

  it('shortens a long list of notes, and gives all of it in the status line', async () => {
    const player = await play({ ...numdoku3, puzzle: { size: 7, circles: [{ row: 1, col: 1, value: 10 }] } });
    await player.use('Fill notes');
    await player.select(6, 6);
    expect(player.notes(6, 6).length).to.be.within(1, 20);
    const all = Array.from({ length: 49 }, (_, index) => index + 1);
    expect(player.text('status')).to.match(new RegExp(all.join('\\D+')));
  });
});
