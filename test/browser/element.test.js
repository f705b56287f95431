import { expect, fixture, waitUntil } from '@open-wc/testing';
import { calcudoku3, calcudoku4, games, movesOf, numdoku3, startOf } from '../fixtures.js';
import { isShown, mount, nameOf, play, textOf } from './player.js';

for (const game of games) {
  const { tag, puzzle } = game;
  const [move] = movesOf(game);

  describe(`<${tag}> as an element`, () => {
    const sources = {
      'the puzzle attribute': () => mount(tag, { puzzle }),
      'the puzzle property, as an object': () => mount(tag, {}, { puzzle }),
      'the puzzle property, as text': () => mount(tag, {}, { puzzle: JSON.stringify(puzzle) }),
      'one attribute to a key': () => mount(tag, puzzle),
      'one property to a key': () => mount(tag, {}, puzzle),
      src: () => mount(tag, { src: URL.createObjectURL(new Blob([JSON.stringify(puzzle)])) }),
    };
    for (const [name, load] of Object.entries(sources)) {
      it(`reads ${name}`, async () => {
        const { element, heard } = await load();
        expect(element.grid).to.eql(startOf(game));
        expect([element.solved, element.assists, heard.ready.length, heard.error.length]).to.eql([false, 0, 1, 0]);
      });
    }

    it('is a named grid of rows, with a named gridcell for every square in reading order', async () => {
      const player = await play(game);
      const size = game.solution.length;
      expect(player.part('board').matches('[role="grid"]:is([aria-label], [aria-labelledby])')).to.equal(true);
      expect(player.all('[role="grid"] [role="row"] [role="gridcell"][part~="cell"]')).to.have.length(size * size);
      const boxes = player.cells().map((cell) => cell.getBoundingClientRect());
      expect(boxes.toSorted((a, b) => Math.round(a.y - b.y) || a.x - b.x)).to.have.ordered.members(boxes);
      expect(player.cells().every((cell) => cell.getAttribute('aria-label'))).to.equal(true);
    });

    it('has its controls as buttons, and a live region for results', async () => {
      const player = await play(game);
      for (const name of ['Undo', 'Redo', 'Erase', 'Notes', 'Fill notes', 'Check', 'Reset']) {
        expect(player.control(name)?.localName, name).to.equal('button');
      }
      for (const part of ['keypad', 'toolbar', 'status', 'clock'])
        expect(isShown(player.part(part)), part).to.equal(true);
      await player.use('Check');
      await player.settle();
      expect(player.all('[role="status"], [aria-live]').map(textOf).join()).to.include(player.text('status'));
    });

    it('hands out a copy of its grid', async () => {
      const { element } = await play(game);
      element.grid[move[0]][move[1]] = move[2];
      expect(element.grid).to.eql(startOf(game));
    });

    it('fires events that bubble, are composed and say which puzzle they are about', async () => {
      const player = await play(game, { id: 'saturday' });
      await player.use('Check');
      await player.solve(game);
      expect(player.heard.change).to.have.length(movesOf(game).length);
      expect(player.heard.change.at(-1).detail.grid).to.eql(game.solution);
      for (const name of ['ready', 'start', 'change', 'assist', 'solved']) {
        const [{ bubbles, composed, detail }] = player.heard[name];
        expect([bubbles, composed], name).to.eql([true, true]);
        expect(detail, name).to.include({ id: 'saturday', type: tag.split('-')[0] });
      }
    });

    it('carries progress to another element through state', async () => {
      const phone = await play(game);
      const [row, col] = movesOf(game).at(-1);
      await phone.enter(move);
      await phone.pencil(row, col, 3);
      await phone.use('Check');
      const laptop = await play(game);
      laptop.element.state = JSON.parse(JSON.stringify(phone.element.state));
      await laptop.settle();
      expect([laptop.element.grid, laptop.notes(row, col), laptop.element.assists]).to.eql([
        phone.element.grid,
        [3],
        1,
      ]);
      await laptop.use('Undo');
      await laptop.use('Undo');
      expect(laptop.element.grid).to.eql(startOf(game));
    });

    it('explains its own game under How to play', async () => {
      const player = await play(game);
      const word = { 'calcudoku-grid': /cage/, 'yaoku-board': /badge/, 'numdoku-grid': /circle/ }[tag];
      const explains = () =>
        player
          .all('p:not([part~="status"]), li')
          .filter(isShown)
          .some((node) => word.test(textOf(node)));
      expect(explains()).to.equal(false);
      await player.use('How to play');
      expect(explains()).to.equal(true);
    });

    it('gives rules, tips and controls under How to play', async () => {
      const player = await play(game);
      await player.use('How to play');
      const headings = player.all('[part~="help"] h3').filter(isShown);
      expect(headings.map(textOf)).to.have.members(['Rules', 'First tips', 'Controls']);
      expect(player.text('help')).to.include('arrow keys');
    });
  });
}

describe('attributes', () => {
  it('starts a new game on a new puzzle', async () => {
    const player = await play(calcudoku4);
    await player.enter([0, 0, 1]);
    await player.use('Check');
    player.element.setAttribute('puzzle', JSON.stringify(calcudoku3.puzzle));
    await waitUntil(() => player.heard.ready.length === 2);
    player.element.undo();
    expect([player.element.grid, player.element.assists]).to.eql([startOf(calcudoku3), 0]);
  });

  it('shows title and author as text', async () => {
    const player = await play({
      ...calcudoku3,
      puzzle: { ...calcudoku3.puzzle, title: '<img src=x>', author: '<b>Desk</b>' },
    });
    expect(player.text('title')).to.include('<img src=x>');
    expect(textOf(player.element.shadowRoot)).to.include('<b>Desk</b>');
  });

  it('has a property for each flag', async () => {
    const { element } = await play(calcudoku3, { autoplay: '', allowfullscreen: '', savestates: '' });
    expect([element.autoPlay, element.allowFullscreen, element.saveStates]).to.eql([true, true, true]);
    element.saveStates = false;
  });

  it('offers Full screen only with allowfullscreen', async () => {
    const player = await play(calcudoku3);
    expect(Boolean(player.control('Full screen'))).to.equal(false);
    player.element.allowFullscreen = true;
    await player.settle();
    expect(nameOf(player.control('Full screen'))).to.equal('Full screen');
  });

  it('withholds Check, from scripts too', async () => {
    const player = await play(calcudoku4, { without: 'check' });
    await player.element.check();
    expect([Boolean(player.control('Check')), player.element.assists]).to.eql([false, 0]);
  });

  it('withholds error marks, and their switch', async () => {
    const player = await play(calcudoku4, { without: 'errors' });
    await player.enter([0, 0, 3]);
    expect([player.marked('error'), Boolean(player.control('Show errors'))]).to.eql(['', false]);
  });

  it('withholds the clock, and its controls', async () => {
    const player = await play(calcudoku4, { without: 'hint clock' });
    await player.select(0, 0);
    expect([isShown(player.part('clock')), Boolean(player.control('Pause') ?? player.control('Show clock'))]).to.eql([
      false,
      false,
    ]);
  });

  const themes = [
    ['light', 'dark', false],
    ['dark', 'light', true],
    ['auto', 'dark', true],
    ['auto', 'light', false],
  ];
  for (const [theme, pageScheme, isDark] of themes) {
    it(`is ${isDark ? 'dark' : 'light'} with theme="${theme}" on a ${pageScheme} page`, async () => {
      const player = await play(calcudoku3, { theme });
      player.element.parentNode.style.colorScheme = pageScheme;
      const ink = getComputedStyle(player.inCell(2, 0, 'value')[0]).color;
      expect(Number(ink.match(/\d+/)[0]) > 128, ink).to.equal(isDark);
    });
  }

  it("lets the page style a part by the part's state", async () => {
    await fixture(
      '<style>numdoku-grid::part(cell selected) { z-index: 7 } numdoku-grid::part(circle) { z-index: 8 }</style>',
    );
    const player = await play(numdoku3);
    await player.select(0, 0);
    expect([player.cell(0, 0), player.part('circle')].map((node) => getComputedStyle(node).zIndex)).to.eql(['7', '8']);
    expect(getComputedStyle(player.cell(0, 1)).zIndex).not.to.equal('7');
  });
});
