import { expect } from '@open-wc/testing';
import { games, movesOf, startOf } from '../fixtures.js';
import { play, press } from './player.js';

for (const game of games) {
  const [first, second] = movesOf(game);
  const shown = (player) => [first, second].map(([row, col]) => player.value(row, col));

  describe(`<${game.tag}> history`, () => {
    const byKey = (chord) => () => press(chord);
    const byMethod = (name) => (player) => (player.element[name](), player.settle());
    const ways = {
      'the buttons': [(player) => player.use('Undo'), (player) => player.use('Redo')],
      'Ctrl+Z and Ctrl+Shift+Z': [byKey('Control+KeyZ'), byKey('Control+Shift+KeyZ')],
      'Ctrl+Z and Ctrl+Y': [byKey('Control+KeyZ'), byKey('Control+KeyY')],
      'Meta+Z and Meta+Shift+Z': [byKey('Meta+KeyZ'), byKey('Meta+Shift+KeyZ')],
      'undo() and redo()': [byMethod('undo'), byMethod('redo')],
    };
    for (const [name, [undo, redo]] of Object.entries(ways)) {
      it(`walks to both ends of the moves with ${name}`, async () => {
        const player = await play(game);
        await player.enter(first, second);
        const seen = [];
        for (const step of [undo, undo, undo, redo, redo, redo]) {
          await step(player);
          seen.push(shown(player));
        }
        const [none, one, both] = [
          [0, 0],
          [first[2], 0],
          [first[2], second[2]],
        ];
        expect(seen).to.eql([one, none, none, one, both, both]);
      });
    }

    it('forgets undone moves after a new one', async () => {
      const player = await play(game);
      await player.enter(first);
      await player.use('Undo');
      await player.enter(second);
      await player.use('Redo');
      expect(shown(player)).to.eql([0, second[2]]);
    });

    for (const [name, reset] of Object.entries({
      Reset: (player) => player.use('Reset'),
      'reset()': byMethod('reset'),
    })) {
      it(`${name} returns to the givens, and can be undone`, async () => {
        const player = await play(game);
        await player.enter(first);
        await player.pencil(second[0], second[1], 4);
        await reset(player);
        expect(player.element.grid).to.eql(startOf(game));
        expect(player.notes(second[0], second[1])).to.eql([]);
        await player.use('Undo');
        expect(shown(player)).to.eql([first[2], 0]);
        expect(player.notes(second[0], second[1])).to.eql([4]);
      });
    }

    it('counts a Check as one assist for each position, which Undo never takes back', async () => {
      const player = await play(game);
      await player.enter(first);
      await player.use('Check');
      await player.use('Check');
      expect(player.element.assists).to.equal(1);
      await player.enter(second);
      await player.element.check();
      await player.use('Undo');
      await player.use('Undo');
      expect(player.element.assists).to.equal(2);
      expect(player.heard.assist.map(({ detail }) => detail.kind)).to.eql(['check', 'check']);
    });

    it('keeps the count of assists through a Reset and its Undo', async () => {
      const player = await play(game);
      await player.enter(first);
      await player.use('Check');
      await player.use('Reset');
      await player.use('Undo');
      expect([shown(player), player.element.assists]).to.eql([[first[2], 0], 1]);
    });

    it('announces a solve once, shows time and assists, and locks until Reset', async () => {
      const player = await play(game);
      await player.use('Check');
      await player.solve(game);
      expect(player.element.solved).to.equal(true);
      expect(player.heard.solved).to.have.length(1);
      expect(player.heard.solved[0].detail).to.deep.include({ grid: game.solution, assists: 1 });
      expect(player.heard.solved[0].detail.elapsedMs).to.be.above(0);
      expect(player.text('status'))
        .to.match(/\d:\d\d/)
        .and.match(/(1|one) assist/i);

      await player.select(first[0], first[1]);
      await press('Backspace', '4', 'Control+KeyZ');
      expect(player.element.grid).to.eql(game.solution);
      expect(player.heard.solved).to.have.length(1);

      await player.use('Reset');
      expect([player.element.solved, player.element.grid]).to.eql([false, startOf(game)]);
      await player.solve(game);
      expect(player.heard.solved).to.have.length(2);
    });

    it('does not call a full board solved while a rule is broken', async () => {
      const player = await play(game);
      await player.enter(first.with(2, second[2]), second.with(2, first[2]), ...movesOf(game).slice(2));
      expect(movesOf(game).every(([row, col]) => player.value(row, col))).to.equal(true);
      expect([player.element.solved, player.heard.solved.length]).to.eql([false, 0]);
    });
  });
}
