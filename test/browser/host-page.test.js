import { aTimeout, expect, fixture } from '@open-wc/testing';
import { calcudoku3, calcudoku4, games, movesOf, numdoku4, rowCages, startOf } from '../fixtures.js';
import { click, isShown, mount, play, press, textOf, until } from './player.js';

describe('a puzzle that an editor has been at', () => {
  const edits = {
    'curled quotes': (json) => json.replace(/"(.*?)"/g, '“$1”'),
    'no-break spaces': (json) => json.replaceAll(',', ',\u00a0'),
    'a byte-order mark and CRLF': (json) => `\ufeff${json.replaceAll(',', ',\r\n')}\r\n`,
    'quoted numbers': (json) => json.replace(/\d+/g, '"$&"'),
    'null and "" for blanks': (json) =>
      json.replace(/"givens":.*?]]/, (givens) => givens.replace(/\b0,/g, 'null,').replace(/\b0]/g, '""]')),
    'capitalised keys': (json) => json.replace(/"[a-z](?=\w*":)/g, (start) => start.toUpperCase()),
  };
  for (const [name, edit] of Object.entries(edits)) {
    it(`is the same with ${name}`, async () => {
      for (const game of games) {
        const text = edit(JSON.stringify(game.puzzle));
        const { fingerprint } = (await play(game)).heard.ready[0].detail;
        for (const source of [{ puzzle: text }, { src: URL.createObjectURL(new Blob([text])) }]) {
          const { heard } = await mount(game.tag, source);
          expect(heard.ready[0]?.detail.fingerprint, heard.error[0]?.detail.message).to.equal(fingerprint);
        }
      }
    });
  }

  it('plays, at the same size, with fallback text and stray paragraphs inside', async () => {
    const player = await play(calcudoku4);
    const height = player.element.offsetHeight;
    for (const children of ['Needs JavaScript', '<br>Needs JavaScript<br><p></p>', '<p>Needs JavaScript</p>']) {
      player.element.innerHTML = children;
      // The next paragraph of the article. Without one, a paragraph inside could be the article itself.
      if (children.startsWith('<p>')) player.element.after(document.createElement('p'));
      await player.settle();
      expect(player.element.offsetHeight, children).to.equal(height);
    }
    await player.enter([0, 0, 1]);
    expect(player.value(0, 0)).to.equal(1);
  });
});

for (const game of games) {
  const [first, second] = movesOf(game);

  describe(`<${game.tag}> in a host page`, () => {
    it('takes properties that were set before the upgrade, and later ones', async () => {
      const played = await play(game);
      await played.enter(first);
      const element = document.createElement('template').content.ownerDocument.createElement(game.tag);
      Object.assign(element, { puzzle: game.puzzle, allowFullscreen: true, state: played.element.state });
      (await fixture('<div></div>')).append(element);
      await element.updateComplete;
      expect([element.grid, element.allowfullscreen]).to.eql([played.element.grid, true]);
      element.puzzle = JSON.stringify(game.puzzle);
      expect(element.grid).to.eql(played.element.grid);
    });

    it('keeps its game and its styles when it is moved, to another document too', async () => {
      const player = await play(game);
      const { element } = player;
      await player.enter(first);
      const [grid, width] = [element.grid, player.cell(1, 1).offsetWidth];
      const home = element.parentNode;
      const frame = await fixture('<iframe style="width: 600px" srcdoc="<main style=width:400px></main>"></iframe>');
      await until(() => frame.contentDocument.querySelector('main'), 'no frame');
      for (const parent of [frame.contentDocument.querySelector('main'), home]) {
        parent.append(element);
        element.undo();
        await player.settle();
        expect(player.value(...first)).to.equal(0);
        element.redo();
        await player.settle();
        expect([element.grid, player.cell(1, 1).offsetWidth]).to.eql([grid, width]);
      }
      await player.enter(second);
      expect(player.value(...second)).to.equal(second[2]);
    });

    it('submits no form around it, whichever control is used', async () => {
      const player = await mount(game.tag, { generate: '', seed: 'form', difficulty: 'easy' });
      const form = await fixture('<form style="width: 400px"><button>Send</button></form>');
      let submits = 0;
      form.addEventListener('submit', (event) => event.preventDefault(submits++));
      form.prepend(player.element);
      await player.select(1, 1);
      await press('Enter');
      for (const button of player.all('button').filter(isShown)) button.click();
      expect(submits).to.equal(0);
      await click(form.lastChild);
      expect(submits).to.equal(1);
    });

    it('keeps digits and clues from a page translator', async () => {
      const player = await play(game);
      await player.pencil(second[0], second[1], 1);
      const nodes = ['value', 'note', 'clue', 'circle', 'badge', 'key', 'clock'].flatMap((name) => player.parts(name));
      expect(nodes.length).to.be.above(8);
      expect(nodes.filter((node) => node.translate).map(textOf)).to.eql([]);
    });

    it('stays left to right, arrows too, in a right-to-left page', async () => {
      const player = await play(game);
      const places = () => {
        const origin = player.part('board').getBoundingClientRect();
        return player
          .all('[role="gridcell"], .sheet span, [part~="key"]')
          .map((node) => Math.round(node.getBoundingClientRect().x - origin.x));
      };
      const before = places();
      player.element.parentNode.dir = player.element.dir = 'rtl';
      expect(places()).to.eql(before);
      await player.select(1, 1);
      await press('ArrowRight');
      expect(player.marked('selected')).to.equal('12');
    });

    it('looks the same under page-wide styles', async () => {
      const player = await play(game);
      await player.pencil(first[0], first[1], 1, 3);
      const looks = () => {
        const origin = player.part('frame').getBoundingClientRect();
        return player.all('[part]').map((node) => {
          const { x, y, width, height } = node.getBoundingClientRect();
          const box = width ? [x - origin.x, y - origin.y, width, height].map((length) => Math.round(length * 4)) : [];
          return `${node.part} ${box} ${getComputedStyle(node).color}`;
        });
      };
      const before = looks();
      await fixture(`<style>
        :root { font-size: 62.5%; --digit: 2; --size: 1; --keypad-height: 0px; --notes-inset: 0; --accent: red }
        * { margin: 0; padding: 0; box-sizing: border-box; font-size: 30px; font-weight: 900; font-style: italic; line-height: 3;
          letter-spacing: 4px; word-spacing: 9px; text-indent: 3em; text-align: right; text-transform: uppercase; white-space: pre; color: red }
      </style>`);
      expect(looks()).to.eql(before);
    });
  });
}

describe('a board that is removed', () => {
  it('leaves no listener or timer behind, and never listened for keys on the page', async () => {
    const calls = { addEventListener: [], removeEventListener: [] };
    for (const target of [window, document]) {
      for (const method of Object.keys(calls)) {
        target[method] = (type, listener, options) => {
          calls[method].push({ type, listener, signal: options?.signal });
          EventTarget.prototype[method].call(target, type, listener, options);
        };
      }
    }
    const player = await play(calcudoku4);
    await player.enter([0, 0, 1]);
    player.element.remove();
    await player.settle();
    for (const target of [window, document]) for (const method of Object.keys(calls)) delete target[method];
    const isGone = ({ listener, signal }) =>
      signal?.aborted || calls.removeEventListener.some((call) => call.listener === listener);
    expect(calls.addEventListener).to.have.length.above(0);
    expect(calls.addEventListener.filter((call) => call.type.startsWith('key') || !isGone(call))).to.eql([]);
    let updates = 0;
    player.element.addController({ hostUpdate: () => updates++ });
    const { state } = player.element;
    await aTimeout(1200);
    expect([updates, player.element.state]).to.eql([0, state]);
  });
});

describe('a page translator', () => {
  /** Swaps each text node for an element, as Chrome's does. */
  function translate(player) {
    for (const parent of player.all('*').filter((node) => node.translate)) {
      for (const node of [...parent.childNodes].filter((each) => each instanceof Text && each.data.trim())) {
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
      }
    }
  }
  const wordsOf = (player) => textOf(player.part('frame')).replace(/\d+:\d\d/, '');

  const changes = {
    'another puzzle': [
      { ...calcudoku3.puzzle, title: 'Monday', author: 'One' },
      { ...calcudoku4.puzzle, title: 'Tuesday', author: 'Another' },
    ],
    'another fault': ['{', { ...rowCages(9), size: 10 }],
  };
  for (const [name, [before, after]] of Object.entries(changes)) {
    it(`does not stop the board from showing ${name}`, async () => {
      const player = await mount('calcudoku-grid', { puzzle: before });
      translate(player);
      player.element.puzzle = after;
      await player.settle();
      expect(wordsOf(player)).to.equal(wordsOf(await mount('calcudoku-grid', { puzzle: after })));
    });
  }

  it('does not stop the board from showing moves, notes and hints', async () => {
    const words = [];
    for (const disturb of [translate, () => {}]) {
      const player = await play(numdoku4);
      for (const move of [
        () => player.enter([0, 0, 11]),
        () => player.pencil(1, 1, 4, 5),
        () => player.element.hint(),
        () => player.element.check(),
      ]) {
        disturb(player);
        await move();
        await player.settle();
      }
      words.push(wordsOf(player));
    }
    expect(words[0]).to.equal(words[1]);
  });
});

describe('markup in a puzzle', () => {
  const markup = '<img src="x"> & </bdi>{author}$&';
  for (const game of games) {
    it(`stays text in the credits, the name and the error of <${game.tag}>`, async () => {
      const player = await play({ ...game, puzzle: { ...game.puzzle, title: markup, author: markup } });
      expect(player.text('title')).to.equal(`${markup} by ${markup}`);
      expect([player.part('board').ariaLabel, player.element.grid]).to.eql([markup, startOf(game)]);
      const bad = await play({ ...game, puzzle: { ...game.puzzle, '<img>': 1 } });
      expect(bad.text('alert')).to.include('<img>');
      expect([...player.all('img'), ...bad.all('img')]).to.eql([]);
    });
  }
});
