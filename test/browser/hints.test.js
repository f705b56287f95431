import { expect, waitUntil } from '@open-wc/testing';
import { generate, hint } from '../../packages/engine/src/index.ts';
import {
  beyondLogic,
  calcudoku3,
  calcudoku4,
  movesOf,
  numdoku3,
  numdoku3Solutions,
  startOf,
  yaoku,
} from '../fixtures.js';
import { click, isShown, nameOf, play, press, textOf, until } from './player.js';

async function askHint(player) {
  await player.use('Hint');
  await until(() => player.part('hinting'), 'no hint');
}

async function giveUp(player) {
  await player.use('Show solution');
  await click(player.control('Give up'));
  await player.says(/gave up/);
}

describe('Hint', () => {
  for (const type of ['calcudoku', 'numdoku']) {
    it(`finishes a ${type} by selecting each cell and giving its value`, async () => {
      const puzzle = generate({ type, size: 3, difficulty: 'medium', seed: 'hints' });
      const player = await play({ tag: `${type}-grid`, puzzle });
      const open = player.element.grid.flat().filter((value) => !value).length;
      for (let move = 0; move < open; move++) {
        await askHint(player);
        const { cell, value } = await player.element.hint();
        expect(player.marked('selected')).to.equal(cell.join(''));
        await press(value);
      }
      expect(player.heard.solved.map(({ detail }) => detail.assists)).to.eql([open]);
    });
  }

  it('steps forward and back for one assist, lighting and naming its cells', async () => {
    const player = await play({
      tag: 'calcudoku-grid',
      puzzle: generate({ type: 'calcudoku', difficulty: 'hard', seed: 'steps' }),
    });
    await askHint(player);
    expect(player.text('status')).to.match(/^\(1\/\d+\) .*Marked: row \d column \d/);
    expect(player.part('cell', 'marked').ariaLabel).to.include('hint');
    await player.use('Next step');
    expect(player.text('status')).to.match(/^\(2\//);
    await player.use('Back a step');
    expect(player.text('status')).to.match(/^\(1\//);
    await player.use('Hint');
    expect(player.text('status')).to.match(/^\(2\//);
    expect(player.heard.assist.map(({ detail }) => detail.kind)).to.eql(['hint']);
    expect([player.element.assists, player.heard.change.length]).to.eql([1, 0]);
  });

  it('is no further assist when put away and asked for again on an unchanged board', async () => {
    const player = await play(calcudoku4);
    await askHint(player);
    await click(player.cells().find((cell) => !cell.matches('[part~="marked"], [part~="lit"], [part~="selected"]')));
    expect(player.parts('hinting')).to.be.empty;
    await askHint(player);
    expect([player.element.assists, player.heard.assist.length]).to.eql([1, 1]);
  });

  it('draws what its steps so far have said, beside the notes that are there', async () => {
    const puzzle = generate({ type: 'calcudoku', difficulty: 'hard', seed: 'steps' });
    const { steps, cell: goal, value } = hint(puzzle);
    const [{ cell, values }] = steps[0].removals;
    const player = await play({ tag: 'calcudoku-grid', puzzle });
    const drawn = (part, at = cell) => player.inCell(...at, part).map((mark) => Number(textOf(mark)));
    await askHint(player);
    const said = drawn('candidate');
    expect(said).not.to.be.empty;
    expect(player.cell(...cell).ariaLabel).to.match(new RegExp(`The hint (leaves|rules out) ${said.join(', ')}\\.`));
    await player.pencil(...cell, 1, 2, 3, 4, 5, 6);
    expect([drawn('candidate'), drawn('struck')]).to.eql([[], values]);
    await press(1);
    expect(player.parts('candidate')).to.be.empty;

    await player.use('Reset');
    const other = (value % 6) + 1;
    await player.pencil(...goal, other);
    await askHint(player);
    for (let step = 1; step < steps.length; step++) await player.use('Hint');
    expect([drawn('candidate', goal), drawn('struck', goal)]).to.eql([[value], [other]]);
  });

  it('borrows a cell that is full of notes, and gives the notes back', async () => {
    const puzzle = generate({ type: 'numdoku', size: 4, difficulty: 'easy', seed: 'steps' });
    const player = await play({ tag: 'numdoku-grid', puzzle });
    await player.use('Fill notes');
    const { cell, value } = hint(puzzle);
    const notes = () => player.inCell(...cell, 'note').map(textOf);
    await player.pencil(
      ...cell,
      puzzle.givens.flat().find((given) => given > 1 && given < 10),
    );
    const before = notes();
    expect(before).to.include('…');
    await askHint(player);
    expect(notes()).to.eql([`${value}`]);
    await player.select(3 - cell[0], 3 - cell[1]);
    expect(notes()).to.eql(before);
  });

  it('takes the focus along when a script asks for it', async () => {
    const player = await play(calcudoku4);
    const { cell } = hint(calcudoku4.puzzle);
    await player.select(3 - cell[0], 0);
    await player.element.hint();
    await player.settle();
    expect(player.cells().indexOf(player.element.shadowRoot.activeElement)).to.equal(cell[0] * 4 + cell[1]);
  });

  it('points out a mistake first, and goes when it is erased', async () => {
    const player = await play(calcudoku4);
    const [[row, col, value]] = movesOf(calcudoku4);
    await player.enter([row, col, (value % 4) + 1]);
    expect((await player.element.hint()).kind).to.equal('mistake');
    await player.settle();
    expect(player.marked('marked')).to.include(`${row}${col}`);
    await press('Backspace');
    expect(player.marked('marked')).to.equal('');
  });

  it("keeps YAOKU's digit to itself", async () => {
    const player = await play(yaoku);
    const tray = player.part('keypad').outerHTML;
    expect(await player.element.hint()).to.have.all.keys('kind', 'text', 'cell');
    await player.settle();
    expect(player.all('span[part~="lit"]')).not.to.be.empty;
    expect(player.parts('candidate')).to.be.empty;
    expect(player.part('keypad').outerHTML).to.equal(tray);
  });

  it("waits for a source's answer, and drops one that comes after a move", async () => {
    const player = await play(calcudoku4);
    const advice = { kind: 'step', cell: 5, steps: [{ text: 'From afar.', marked: [5], lit: [6], clues: [] }] };
    let answer;
    player.element.source = { ...player.element.source, hint: () => new Promise((resolve) => (answer = resolve)) };
    await player.use('Hint');
    await player.says(/Working/);
    await player.enter(movesOf(calcudoku4)[0]);
    answer(advice);
    await player.settle();
    expect(player.marked('marked')).to.equal('');
    await player.use('Hint');
    answer(advice);
    await player.says(/From afar/);
    expect(['marked', 'lit', 'selected'].map((state) => player.marked(state))).to.eql(['11', '12', '11']);
  });

  it('can be withheld, as can Reveal', async () => {
    const player = await play(calcudoku4, { without: 'hint reveal' });
    expect(['Hint', 'Reveal', 'Show solution'].filter(player.control)).to.eql([]);
    expect([await player.element.hint(), player.element.assists]).to.eql([undefined, 0]);
  });
});

describe('giving up', () => {
  it('keeps Reveal and Show solution in the menu, away from a stray tap', async () => {
    const player = await play(calcudoku4);
    await player.select(0, 0);
    const inReach = () =>
      player
        .all('button')
        .filter(isShown)
        .map(nameOf)
        .filter((name) => /^(Reveal|Show solution)/.test(name));
    expect(inReach()).to.eql([]);
    await click(player.control('More'));
    expect(inReach()).to.eql(['Reveal cell', 'Show solution']);
  });

  it("Reveal agrees with the player's right entries", async () => {
    for (const solution of [numdoku3Solutions[0], numdoku3Solutions.at(-1)]) {
      const player = await play(numdoku3);
      const [[row, col], ...rest] = movesOf({ ...numdoku3, solution });
      await player.enter(...rest);
      await player.select(row, col);
      await player.use('Reveal');
      await waitUntil(() => player.element.solved);
      expect([player.element.grid, player.element.assists]).to.eql([solution, 1]);
    }
  });

  it('Reveal takes its card back from a wrong square, in one move', async () => {
    const player = await play(yaoku);
    const moves = movesOf(yaoku);
    const [row, col, value] = moves.find((move) => moves.filter((other) => other[2] === move[2]).length === 1);
    const [wrongRow, wrongCol] = moves.find((move) => move[2] !== value);
    const both = () => [player.value(row, col), player.value(wrongRow, wrongCol)];
    await player.enter([wrongRow, wrongCol, value]);
    await player.select(row, col);
    await player.use('Reveal');
    await player.says(/This cell is/);
    expect(both()).to.eql([value, 0]);
    await player.use('Undo');
    expect(both()).to.eql([0, value]);
  });

  it('Show solution asks first, never counts as solved, and walks through its steps', async () => {
    const player = await play(calcudoku3);
    await player.use('Show solution');
    await click(player.control('Keep playing'));
    expect(player.element.grid).to.eql(startOf(calcudoku3));
    await giveUp(player);
    await player.use('Undo');
    expect([player.element.grid, player.element.solved, player.heard.solved]).to.eql([calcudoku3.solution, false, []]);
    await askHint(player);
    expect(player.parts('value').length).to.be.below(4);
    while (player.control('Next step').ariaDisabled === 'false') await player.use('Next step');
    expect(player.parts('value')).to.have.length(9);
  });

  for (const [name, puzzle] of Object.entries({
    'has several solutions': numdoku3.puzzle,
    'needs a guess': beyondLogic,
  })) {
    it(`ends the worked steps on the solution, when a puzzle ${name}`, async () => {
      const player = await play({ ...numdoku3, puzzle });
      await giveUp(player);
      await askHint(player);
      while (player.control('Next step')?.ariaDisabled === 'false') await player.use('Next step');
      expect(player.parts('value').map(textOf).map(Number)).to.eql(player.element.grid.flat());
      expect(player.text('status')).to.include('Logic goes no further');
    });
  }

  it('reveal-after withholds both until its date, and for a date that cannot be read', async () => {
    for (const [date, offered, errors] of [
      ['2999-01-01', 0, 0],
      ['2001-01-01', 2, 0],
      ['1/2/2001', 0, 1],
    ]) {
      const player = await play(calcudoku3, { 'reveal-after': date });
      expect(['Reveal', 'Show solution'].filter(player.control)).to.have.length(offered);
      expect(player.heard.error).to.have.length(errors);
      expect(player.text('status').includes('reveal-after needs a date')).to.equal(errors > 0);
    }
  });

  it('a blank date, or one written as revealAfter, gives no answer away', async () => {
    for (const date of [{ 'reveal-after': '' }, { revealAfter: '2999-01-01' }]) {
      expect((await play(calcudoku3, { answer: '', ...date })).element.grid).to.eql(startOf(calcudoku3));
    }
  });

  it('reveal-after withholds an answer too', async () => {
    const player = await play(calcudoku3, { answer: '', 'reveal-after': '2999-01-01' });
    expect([player.element.grid, isShown(player.part('keypad'))]).to.eql([startOf(calcudoku3), true]);
  });

  it('answer draws the solution, read-only, until it is taken off', async () => {
    const player = await play(calcudoku3, { answer: '' });
    await until(() => player.value(0, 0), 'no answer');
    await player.select(0, 0);
    await press('Backspace');
    player.element.reset();
    expect([player.element.grid, player.element.solved]).to.eql([calcudoku3.solution, false]);
    expect([isShown(player.part('keypad')), player.heard.solved, player.heard.assist]).to.eql([false, [], []]);
    player.element.answer = false;
    expect(player.element.grid).to.eql(startOf(calcudoku3));
  });
});

describe('a board that is not right', () => {
  it('says that a misprinted YAOKU has no solution, and that a full board is unsolved', async () => {
    const puzzle = structuredClone(yaoku.puzzle);
    puzzle.badges[0].value = puzzle.badges[0].value === 12 ? 14 : 12;
    const player = await play({ ...yaoku, puzzle });
    await player.solve(yaoku);
    expect(player.text('status')).to.include('not right yet');
    await player.use('Check');
    await player.says(/^This puzzle has no solution/);
  });

  it("keeps Check's mark on a square until that square changes", async () => {
    const player = await play(yaoku);
    const [first, ...rest] = movesOf(yaoku);
    const second = rest.find((move) => move[2] !== first[2]);
    await player.enter([first[0], first[1], second[2]], [second[0], second[1], first[2]]);
    await player.use('Check');
    await player.says(/2 digits are wrong/);
    await player.use('Erase');
    expect(player.marked('error')).to.equal(`${first[0]}${first[1]}`);
  });
});
