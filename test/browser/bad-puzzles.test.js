import { expect, waitUntil } from '@open-wc/testing';
import { caged, calcudoku3, numdoku3, rowCages, yaoku } from '../fixtures.js';
import { isShown, mount, play, textOf } from './player.js';

const edited = ({ tag, puzzle }, edit) => {
  const copy = structuredClone(puzzle);
  edit(copy);
  return { tag, puzzle: copy };
};

describe('a bad puzzle', () => {
  const faults = [
    ['text cut short', { ...calcudoku3, puzzle: '{' }, /cut/i],
    [
      'a target that is no number',
      edited(calcudoku3, ({ cages }) => (cages[3].target = 'six')),
      /number/,
      'cages[3].target',
    ],
    [
      'a key that is written twice',
      { ...calcudoku3, puzzle: JSON.stringify(calcudoku3.puzzle).replace('"target":', '"target":1,"target":') },
      /twice/,
      'cages[0].target',
    ],
    ['an unknown key', edited(numdoku3, (puzzle) => (puzzle.colour = 'red')), /colour/],
    ['cages that overlap', edited(calcudoku3, ({ cages }) => cages[0].cells.push([2, 0])), /overlap|already|two cages/],
    ['a cell in no cage', edited(calcudoku3, ({ cages }) => cages.pop()), /no cage|not in a|gap/],
    ['a trailing comma', { ...calcudoku3, puzzle: JSON.stringify(calcudoku3.puzzle).replace(/]}$/, ',]}') }, /comma/],
    [
      'a cage that falls apart',
      { ...calcudoku3, puzzle: caged(['aba', 'bbb', 'bbb'], { a: '4+', b: '14+' }) },
      /apart|touch|join|connected/,
      'cages[0]',
    ],
    [
      'cells counted from 1',
      edited(calcudoku3, ({ cages }) => {
        for (const cage of cages) cage.cells = cage.cells.map(([row, col]) => [row + 1, col + 1]);
      }),
      /from 0/,
      'cages[',
    ],
    [
      'a three-cell subtraction',
      { ...calcudoku3, puzzle: caged(['aaa', 'bbb', 'bbb'], { a: '1-', b: '12+' }) },
      /two|2 cells/,
      'cages[0]',
    ],
    ['a circle off the grid', edited(numdoku3, ({ circles }) => (circles[1].col = 3)), /1 to 2/, 'circles[1]'],
    ['the wrong number of cards', edited(yaoku, ({ cards }) => cards.pop()), /19/, 'cards'],
    ['a size past the limit', { ...calcudoku3, puzzle: { ...rowCages(9), size: 10 } }, /9/, 'size'],
    ["a puzzle in another's tag", { ...numdoku3, tag: 'yaoku-board' }, /another kind of puzzle|numdoku/i],
  ];
  for (const [name, game, cause, path = ''] of faults) {
    it(`is explained: ${name}`, async () => {
      const player = await play(game);
      const [alert] = player.all('[role="alert"][part~="alert"]');
      expect(player.heard.error).to.have.length(1);
      const [{ detail, bubbles, composed }] = player.heard.error;
      expect([bubbles, composed, isShown(alert)]).to.eql([true, true, true]);
      expect(detail.message).to.match(cause);
      expect(detail.path).to.include(path);
      expect(textOf(alert)).to.include(detail.message).and.include(path);
      expect([player.cells().length, player.heard.ready.length]).to.eql([0, 0]);
    });
  }

  it('says so when the tag has no puzzle', async () => {
    const player = await mount('numdoku-grid');
    expect(player.text('alert')).to.match(/no puzzle/i);
  });

  it('names a src that does not load', async () => {
    const player = await mount('numdoku-grid', { src: '/no-such-puzzle.json' });
    expect(player.text('alert')).to.include('no-such-puzzle.json');
  });

  it('leaves other boards playable, and recovers when it is corrected', async () => {
    const bad = await play({ ...calcudoku3, puzzle: '{' });
    const good = await play(numdoku3);
    await good.enter([0, 0, 5]);
    expect(good.value(0, 0)).to.equal(5);
    bad.element.puzzle = calcudoku3.puzzle;
    await waitUntil(() => bad.cells().length === 9);
    expect(isShown(bad.part('alert'))).to.equal(false);
  });
});
