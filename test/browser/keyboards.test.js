import { expect, fixture } from '@open-wc/testing';
import { calcudoku4, games, movesOf } from '../fixtures.js';
import { click, mount, play, press, until } from './player.js';

/** No driver can switch the system's layout, so these are the events that such keyboards send. */
async function strike(player, init) {
  const event = new KeyboardEvent('keydown', { bubbles: true, composed: true, cancelable: true, ...init });
  // WebKit's constructor ignores modifierNumLock.
  event.getModifierState = (name) => Boolean(init[`modifier${name}`]);
  const isLeftToPage = player.element.shadowRoot.activeElement.dispatchEvent(event);
  await player.settle();
  return isLeftToPage;
}

for (const game of games) {
  const [row, col] = movesOf(game)[0];

  describe(`<${game.tag}> on the world's keyboards`, () => {
    const strokes = [
      ["AZERTY's Shift with the top row", { key: '4', code: 'Digit4', shiftKey: true }, 4, []],
      ['Shift that makes a symbol', { key: '¤', code: 'Digit4', shiftKey: true }, 0, [4]],
      ['the numpad', { key: '4', code: 'Numpad4', modifierNumLock: true }, 4, []],
      ["a Mac's Shift with the numpad", { key: '4', code: 'Numpad4', shiftKey: true }, 0, [4]],
      ["Windows' Shift with numpad 4", { key: 'ArrowLeft', code: 'Numpad4', modifierNumLock: true }, 0, [4]],
      ["Windows' Shift with numpad 2", { key: 'ArrowDown', code: 'Numpad2', modifierNumLock: true }, 0, [2]],
      ['a full-width digit', { key: '４', code: 'Digit4' }, 4, []],
      ['an Arabic-Indic digit', { key: '٤', code: 'Digit4' }, 4, []],
      ['a Persian digit', { key: '۴', code: 'Digit4' }, 4, []],
    ];
    it('tells digits from notes, and does not move', async () => {
      const player = await play(game);
      await player.select(row, col);
      for (const [name, init, value, notes] of strokes) {
        await strike(player, init);
        const found = [player.value(row, col), player.notes(row, col), player.marked('selected')];
        expect(found, name).to.eql([value, notes, `${row}${col}`]);
        player.element.undo();
      }
    });

    it('moves with the numpad while NumLock is off', async () => {
      const player = await play(game);
      await player.select(1, 2);
      await strike(player, { key: 'ArrowLeft', code: 'Numpad4' });
      expect(player.marked('selected')).to.equal('11');
    });
  });
}

describe("the page's keys and focus", () => {
  it("leaves the browser's shortcuts alone", async () => {
    const player = await play(calcudoku4);
    await player.select(0, 0);
    for (const modifier of ['ctrlKey', 'metaKey', 'altKey']) {
      for (const [key, code] of Object.entries({ 1: 'Digit1', n: 'KeyN', r: 'KeyR', ArrowLeft: 'ArrowLeft' })) {
        expect(await strike(player, { key, code, [modifier]: true }), `${modifier} ${key}`).to.equal(true);
      }
    }
    expect([player.value(0, 0), player.parts('noting')]).to.eql([0, []]);
  });

  it('keeps its keys from shortcuts that wait for keypress or keyup', async () => {
    const player = await play(calcudoku4);
    const escaped = [];
    for (const type of ['keypress', 'keyup']) {
      player.element.parentNode.addEventListener(type, ({ key }) => escaped.push(`${type} ${key}`));
    }
    await player.select(0, 0);
    await press('1', 'ArrowDown', 'n', 'q');
    expect(escaped).to.eql(['keypress q', 'keyup q']);
  });

  it('does not scroll the article with the arrows, even at the edge of the grid', async () => {
    const player = await play(calcudoku4);
    await fixture('<div style="height: 3000px"></div>');
    await player.select(2, 0);
    const before = scrollY;
    await press('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown');
    await player.settle();
    expect([scrollY, player.marked('selected')]).to.eql([before, '30']);
  });

  it('takes no focus on load, and lets Tab through in both directions', async () => {
    const before = await fixture('<input aria-label="Before">');
    before.focus();
    const player = await play(calcudoku4, { autoplay: '' });
    const after = await fixture('<input aria-label="After">');
    expect(document.activeElement === before).to.equal(true);
    for (const [key, end] of [
      ['Tab', after],
      ['Shift+Tab', before],
    ]) {
      let cells = 0;
      for (let stops = 0; stops < 25 && document.activeElement !== end; stops++) {
        await press(key);
        if (player.cells().includes(player.element.shadowRoot.activeElement)) cells++;
      }
      expect([document.activeElement === end, cells], key).to.eql([true, 1]);
    }
  });

  it('keeps the focus when the control that had it goes', async () => {
    const player = await mount('calcudoku-grid', { generate: '', size: '4', difficulty: 'easy', seed: 'focus' });
    await click(player.all('[data-cell]:not([part~="fixed"])')[0]);
    await press('1');
    await player.use('New puzzle');
    await until(() => player.control('Previous puzzle'), 'no new puzzle');
    player.control('Previous puzzle').focus();
    await press('Enter');
    await player.settle();
    expect(player.control('Previous puzzle')).to.equal(undefined);
    await press('n');
    expect(player.parts('noting')).to.have.length(1);
  });
});
