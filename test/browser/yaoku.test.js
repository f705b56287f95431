import { expect } from '@open-wc/testing';
import { startOf, yaoku as game } from '../fixtures.js';
import { centreOf, nameOf, play, press, textOf } from './player.js';

const { cards, badges } = game.puzzle;
const tray = (player) =>
  player
    .parts('card')
    .filter((card) => !card.part.contains('used'))
    .map((card) => Number(textOf(card)));
const without = (digit) => cards.toSpliced(cards.indexOf(digit), 1);

describe('YAOKU', () => {
  it('has gray squares that carry the sums, and take no digit', async () => {
    const player = await play(game);
    expect(player.marked('blocked')).to.equal('00 01 02 03 04 05 10 20 30 33 40 50');
    for (const { row, col, across, down } of game.puzzle.clues) {
      expect(textOf(player.cell(row, col)).match(/\d+/g).map(Number)).to.have.members([across, down].filter(Boolean));
    }
    await player.enter([3, 3, 1]);
    expect(player.element.grid).to.eql(startOf(game));
  });

  it('puts each badge on its edge, with tens and ones', async () => {
    const player = await play(game);
    expect(player.parts('badge')).to.have.length(badges.length);
    for (const { cells, value } of badges) {
      const [a, b] = cells.map((cell) => centreOf(player.cell(...cell)));
      const isOnEdge = (badge) => centreOf(badge).every((at, axis) => Math.abs(at - (a[axis] + b[axis]) / 2) < 2);
      expect(textOf(player.parts('badge').find(isOnEdge)).replace(/\D/g, '')).to.equal(String(value).padStart(2, '0'));
    }
  });

  it("sets a badge's tens top left, and its ones bottom right", async () => {
    const player = await play(game);
    const badge = player.parts('badge').find((each) => textOf(each) === '72');
    const corners = [...badge.children].map((digit) => [
      textOf(digit),
      ...centreOf(digit).map((at, axis) => Math.sign(at - centreOf(badge)[axis])),
    ]);
    expect(corners).to.eql([
      ['7', -1, -1],
      ['2', 1, 1],
    ]);
  });

  it('points each sum at its group', async () => {
    const player = await play(game);
    for (const { row, col, across, down } of game.puzzle.clues) {
      const printed = [across && `${across}→`, down && `${down}↓`].filter(Boolean);
      expect(player.inCell(row, col, 'clue').map(textOf)).to.have.members(printed);
    }
  });

  it('marks a given with a dot, and a played card with none', async () => {
    const player = await play(game);
    await player.enter([1, 2, 3]);
    const hasDot = (row, col) => getComputedStyle(player.cell(row, col), '::after').content !== 'none';
    expect([hasDot(1, 1), hasDot(1, 2)]).to.eql([true, false]);
  });

  it('lays out one card for each blank square, sorted', async () => {
    const player = await play({ ...game, puzzle: { ...game.puzzle, cards: cards.toReversed() } });
    expect(tray(player)).to.eql(cards);
  });

  it('moves a card when it is tapped or typed', async () => {
    const player = await play(game);
    await player.select(1, 2);
    await player.tapKey(3);
    expect([player.value(1, 2), tray(player)]).to.eql([3, without(3)]);
    await press('8');
    expect([player.value(1, 2), tray(player)]).to.eql([8, without(8)]);
  });

  it('places nothing, and says why, when no such card is left', async () => {
    const player = await play(game);
    await player.enter([4, 1, 4], [1, 2, 3], [1, 2, 4]);
    expect(player.value(1, 2)).to.equal(3);
    expect(player.text('status')).to.match(/\b4\b/).and.match(/card/i);
  });

  for (const control of ['Erase', 'Undo', 'Reset']) {
    it(`returns a card on ${control}`, async () => {
      const player = await play(game);
      await player.enter([4, 1, 4]);
      expect(tray(player)).to.eql(without(4));
      await player.use(control);
      expect(tray(player)).to.eql(cards);
    });
  }

  it('uses no card for a note, and needs none', async () => {
    const player = await play(game);
    await player.pencil(1, 2, 4, 6);
    expect([player.notes(1, 2), tray(player)]).to.eql([[4, 6], cards]);
  });

  it('skips gray squares with the arrow keys', async () => {
    const player = await play(game);
    const steps = [
      [3, 2, 'ArrowRight', '34'],
      [4, 3, 'ArrowUp', '23'],
      [1, 1, 'ArrowLeft', '11'],
      [1, 2, 'ArrowUp', '12'],
    ];
    for (const [row, col, key, expected] of steps) {
      await player.select(row, col);
      await press(key);
      expect(player.marked('selected')).to.equal(expected);
    }
  });

  it('marks, on Check, the digits that differ from the solution', async () => {
    const player = await play(game);
    await player.enter([1, 2, 3], [1, 4, 5]);
    await player.use('Check');
    await player.says(/wrong/);
    expect(player.marked('error')).to.equal('14');
  });

  it('marks, with several solutions, only the digits that none has there', async () => {
    // Without its badges the puzzle has six solutions, with 3, 7 or 9 in this square.
    const player = await play({ ...game, puzzle: { ...game.puzzle, badges: [] } });
    const marked = [];
    for (const digit of [3, 7, 9, 8]) {
      await player.enter([1, 2, digit]);
      await player.use('Check');
      await player.says(/wrong|mistake/i);
      marked.push(player.marked('error'));
    }
    expect(marked).to.eql(['', '', '', '12']);
  });

  const highlights = [
    [
      'a repeat in a group',
      [
        [5, 4, 1],
        [5, 5, 1],
      ],
      ['54', '55'],
      0,
    ],
    [
      'a sum that overflows',
      [
        [5, 2, 9],
        [5, 4, 8],
      ],
      ['52', '54'],
      0,
    ],
    ['a sum that misses', [[3, 2, 2]], ['32'], 0],
    [
      'a broken badge',
      [
        [4, 3, 3],
        [4, 4, 1],
      ],
      [],
      1,
    ],
  ];
  for (const [name, moves, cells, brokenBadges] of highlights) {
    it(`shows ${name} only once rule highlighting is on`, async () => {
      const player = await play(game);
      await player.enter(...moves);
      expect(player.parts('error')).to.have.length(0);
      await player.use('Show errors');
      expect(player.marked('error').split(' ')).to.include.members(cells);
      expect(player.parts('badge', 'error')).to.have.length(brokenBadges);
    });
  }

  it('lets the two halves of row 3 share a digit', async () => {
    const player = await play(game);
    await player.use('Show errors');
    await player.enter([3, 2, 1], [3, 5, 1]);
    expect(player.marked('error')).to.equal('');
  });

  it("tells a screen reader each cell's sums and badges", async () => {
    const player = await play(game);
    expect(nameOf(player.cell(2, 1)).match(/\d+/g)).to.include.members(['27', '30', '72']);
  });
});
