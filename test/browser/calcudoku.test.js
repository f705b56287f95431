import { expect } from '@open-wc/testing';
import { caged, calcudoku4 as game } from '../fixtures.js';
import { nameOf, play, press, textOf } from './player.js';

const { tag } = game;
const clue = (player, row, col) => player.inCell(row, col, 'clue').map(textOf).join('');

describe('Calcudoku', () => {
  it('shows each clue in the first cell of its cage, and a one-cell cage as a given', async () => {
    const player = await play(game);
    const firstCells = [
      [0, 0],
      [0, 2],
      [1, 0],
      [1, 1],
      [1, 2],
      [3, 1],
    ];
    expect(firstCells.map((cell) => clue(player, ...cell))).to.eql(['2÷', '12×', '1−', '16×', '6+', '6×']);
    expect(clue(player, 0, 1)).to.equal('');
    expect([player.marked('fixed'), textOf(player.cell(3, 0))]).to.eql(['30', '4']);
  });

  it('draws a thick border between cages, and none within one', async () => {
    const player = await play(game);
    const { size, cages } = game.puzzle;
    const cageAt = (row, col) => cages.findIndex(({ cells }) => cells.some(([r, c]) => r === row && c === col));
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    // The path measures in cells.
    const outline = new Path2D(player.part('outline').getAttribute('d'));
    context.lineWidth = 0.1;
    for (const [row, col] of cages.flatMap(({ cells }) => cells)) {
      for (const [down, across] of [
        [0, 1],
        [1, 0],
      ]) {
        if (Math.max(row + down, col + across) === size) continue;
        const isDrawn = context.isPointInStroke(outline, col + 0.5 + across / 2, row + 0.5 + down / 2);
        const isBorder = cageAt(row, col) !== cageAt(row + down, col + across);
        expect(isDrawn, `${down ? 'below' : 'right of'} ${row}, ${col}`).to.equal(isBorder);
      }
    }
  });

  it('offers and takes only 1 to n', async () => {
    const player = await play(game);
    expect(player.parts('key').map(textOf)).to.eql(['1', '2', '3', '4']);
    await player.enter([0, 0, 5]);
    expect(player.value(0, 0)).to.equal(0);
  });

  it('tints the row and column of the selection, and cells with its digit', async () => {
    const player = await play(game);
    await player.enter([1, 1, 4]);
    const others = (state) =>
      player
        .marked(state)
        .split(' ')
        .filter((cell) => cell !== '11');
    expect(others('peer')).to.eql(['01', '10', '12', '13', '21', '31']);
    expect(others('same')).to.eql(['30']);
  });

  const feedback = [
    [
      'a digit repeated in a row',
      [
        [0, 1, 4],
        [0, 2, 4],
      ],
      '01 02',
      '',
    ],
    [
      'a digit repeated in a column',
      [
        [0, 3, 3],
        [2, 3, 3],
      ],
      '03 23',
      '',
    ],
    ['a digit that no filling of its cage puts there', [[0, 0, 3]], '00', ''],
    ['a digit that fits its cage, but only in another cell', [[2, 1, 2]], '21', ''],
    [
      'a full cage that misses its target',
      [
        [0, 0, 1],
        [0, 1, 4],
      ],
      '00 01',
      '',
    ],
    [
      '÷ with the larger digit first',
      [
        [0, 0, 2],
        [0, 1, 1],
      ],
      '',
      '00 01',
    ],
    [
      '− with the smaller digit first',
      [
        [1, 0, 2],
        [2, 0, 3],
      ],
      '',
      '10 20',
    ],
    [
      'a digit twice in a cage, in different lines',
      [
        [1, 1, 4],
        [2, 1, 1],
        [2, 2, 4],
      ],
      '',
      '11 21 22',
    ],
  ];
  for (const [name, moves, errors, satisfied] of feedback) {
    it(`judges ${name}`, async () => {
      const player = await play(game);
      await player.enter(...moves);
      expect(player.marked('error')).to.equal(errors);
      expect(player.marked('satisfied').replace(/ ?30/, '')).to.equal(satisfied);
    });
  }

  it('judges a digit by its cage alone, whatever givens the cage holds', async () => {
    const givens = game.solution.map((row) => row.map(() => 0));
    givens[1][1] = 4;
    const player = await play({ tag, puzzle: { ...game.puzzle, givens } });
    // 2, 4, 2 makes the 16×, though not with that given.
    await player.enter([2, 2, 2]);
    expect(player.marked('error')).to.equal('');
    await player.enter([2, 2, 3]);
    expect(player.marked('error')).to.equal('22');
  });

  it('clears an error when its cause goes, and lets the player switch the marks off', async () => {
    const player = await play(game);
    await player.enter([0, 0, 3]);
    await player.use('Show errors');
    expect(player.marked('error')).to.equal('');
    await player.use('Show errors');
    expect(player.marked('error')).to.equal('00');
    await player.use('Erase');
    expect(player.marked('error')).to.equal('');
  });

  it('hides a "?" operator, and accepts any that is legal', async () => {
    const player = await play({
      tag,
      puzzle: caged(['aabb', 'cccc', 'dddd', 'eeee'], { a: '3?', b: '12?', c: '10+', d: '10+', e: '10+' }),
    });
    expect(clue(player, 0, 0)).to.equal('3');
    for (const [partner, makesThree] of [
      [2, true],
      [3, true],
      [4, true],
      [1, false],
    ]) {
      await player.enter([0, 0, 1], [0, 1, partner]);
      expect(player.marked('satisfied'), `1 and ${partner}`).to.equal(makesThree ? '00 01' : '');
    }
  });

  it('invites a pick, then names the selected cage and its open cells', async () => {
    const player = await play(game);
    expect(player.text('status')).to.match(/cell.*1 to 4/i);
    await player.select(2, 2);
    expect(player.text('status'))
      .to.match(/16/)
      .and.match(/multipl|product|times/i)
      .and.match(/\b3\b.*open/);
    await press('4');
    expect(player.text('status')).to.match(/\b2\b.*open/);
  });

  it('scores a Check by the rules, not by the answer', async () => {
    const player = await play(game);
    await player.enter([0, 0, 2]);
    await player.use('Check');
    const clean = player.text('status');
    expect([clean.includes('14'), player.marked('error')]).to.eql([true, '']);
    await player.enter([0, 0, 3]);
    await player.use('Check');
    expect(player.text('status')).to.include('14').and.not.equal(clean);
  });

  it("tells a screen reader each cell's place, cage, value, notes and error", async () => {
    const player = await play(game);
    await player.pencil(2, 2, 2, 4);
    await player.enter([0, 1, 3]);
    expect(nameOf(player.cell(2, 2)))
      .to.match(/row 3.*column 3/i)
      .and.match(/16/)
      .and.match(/notes\D*2\D+4/i);
    expect(nameOf(player.cell(0, 1)))
      .to.match(/\b3\b/)
      .and.match(/divi|quotient/i)
      .and.match(/error|wrong|break|conflict/i);
  });
});
