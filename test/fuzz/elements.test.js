// Random real keys and clicks on the built elements. After each one, the screen must show what the model holds.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as wait } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { games, numdoku4 } from '../fixtures.js';
import { tagFor, useSite } from '../pages/site.js';
import { Model } from './model.js';
import { randomFrom, SCALE, SEED } from './random.js';

const ROUNDS = 2 * SCALE;
const INPUTS_IN_A_ROUND = 100;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const site = useSite();

function readScreen() {
  const { document, solves } = globalThis;
  const { shadowRoot, assists, solved } = document.querySelector('#board');
  const all = (part, root = shadowRoot) => [...root.querySelectorAll(`[part~="${part}"]`)];
  const numbers = (nodes) => nodes.map((node) => Number(node.textContent));
  const cells = all('cell');
  return {
    values: cells.map((cell) => numbers(all('value', cell))[0] ?? 0),
    notes: cells.map((cell) => all('note', cell).map((note) => Number(note.textContent) || 'more')),
    marksInHint: cells.map((cell) =>
      all('hinting').length ? numbers([...all('note', cell), ...all('candidate', cell)]) : [],
    ),
    selected: cells.findIndex((cell) => cell.part.contains('selected')),
    errors: [...cells.keys()].filter((cell) => cells[cell].part.contains('error')),
    tray: numbers(all('card').filter((card) => !card.part.contains('used'))),
    noting: all('noting').length > 0,
    assists,
    solved,
    solves: solves.length,
  };
}

const ROOM = 9;

/** A cell shows nine notes, or eight and a sign of more. With no room for both, a hint's values stand in for them. */
function notesShown(notes, marksInHint) {
  const isTakenOver =
    marksInHint.length && marksInHint.every(Boolean) && new Set([...notes, ...marksInHint]).size > ROOM;
  if (isTakenOver) return notes.filter((note) => marksInHint.includes(note));
  return notes.length > ROOM ? [...notes.slice(0, ROOM - 1), 'more'] : notes;
}

/** Which values a hint pencils in is for the engine to say, so they are taken from the screen. */
const expectedOf = ({ screen }, { marksInHint }) => ({
  ...screen,
  marksInHint,
  notes: screen.notes.map((notes, cell) => notesShown(notes, marksInHint[cell])),
});

/** Returns the ways to give one input to both the page and the model. */
function driverOf(page, model) {
  const log = [];

  async function give(input, how, send) {
    log.push(`${input.join(' ')} (${how})`);
    await send();
    model.take(...input);
    let screen, expected;
    // An assist may answer a moment after its click.
    for (let tries = ['check', 'reveal'].includes(input[0]) ? 100 : 1; tries--; await wait(tries && 20)) {
      screen = await page.evaluate(readScreen);
      expected = expectedOf(model, screen);
      if (isDeepStrictEqual(screen, expected)) return;
    }
    const after = log.slice(-12).join(', ');
    assert.deepEqual({ ...screen, after }, { ...expected, after });
  }

  // Forced, since a reader can also click what is disabled.
  const click = (locator) => locator.click({ force: true });
  const part = (name) => page.locator(`[part~="${name}"]`);
  const key = (name, ...input) => give(input, name, () => page.keyboard.press(name));
  return {
    key,
    type: (digit, withShift = false) => key(`${withShift ? 'Shift+' : ''}Digit${digit}`, 'type', digit, withShift),
    select: (cell) => give(['select', cell], 'click', () => click(part('cell').nth(cell))),
    button: (name, input = name) => give([input], 'button', () => click(part(name))),
    async tap(choose) {
      const index = choose(await part('key').count());
      const value = Number(await part('key').nth(index).textContent());
      await give(['tap', value], 'keypad', () => click(part('key').nth(index)));
    },
    menu: (name, input) =>
      give([input], 'menu', async () => {
        await click(page.locator('summary'));
        await click(page.getByRole('button', { name }));
      }),
    async hint() {
      if (model.solved) return;
      await click(part('hint'));
      await part('hinting').waitFor();
      const { selected } = await page.evaluate(readScreen);
      await give(['hint', selected], 'button', () => {});
    },
    async keyWhilePaused(name) {
      if (model.solved) return;
      await give(['nothing'], 'pause', () => click(part('pause')));
      await key(name, 'nothing');
      await give(['nothing'], 'resume', () => click(part('resume')));
    },
  };
}

function randomInput({ key, type, select, button, tap, menu, hint, keyWhilePaused }, model, { below, pick }) {
  const arrow = pick(Object.keys(ARROWS));
  const weighted = [
    [4, () => select(below(model.givens.length))],
    [5, () => key(arrow, 'arrow', ...ARROWS[arrow])],
    [6, () => type(below(pick([10, Math.min(10, model.rules.max + 1)])))],
    [3, () => type(below(10), true)],
    [2, (withShift = !below(3)) => type(1, withShift).then(() => type(below(10), withShift))],
    [2, () => tap(below)],
    [1, () => (below(3) ? key(pick(['Backspace', 'Delete']), 'erase') : button('erase'))],
    [1, () => (below(2) ? key('n', 'switchNotes') : button('notes', 'switchNotes'))],
    [4, () => (below(4) ? key(pick(['Control+z', 'Meta+z']), 'undo') : button('undo'))],
    [3, () => (below(4) ? key(pick(['Control+y', 'Control+Shift+Z']), 'redo') : button('redo'))],
    [1, () => key(pick(['q', '-', '.']), 'nothing')],
    [1, () => button('check')],
    [1, hint],
    [1, () => keyWhilePaused(pick(['Digit1', 'Backspace', 'Control+z', 'n', arrow]))],
    // With several solutions, which one is revealed depends on the board.
    [model.isUnique ? 1 : 0, () => menu('Reveal cell', 'reveal')],
    [1, () => (below(2) ? menu('Fill notes', 'fillNotes') : button('reset'))],
  ];
  return pick(weighted.flatMap(([weight, input]) => Array(weight).fill(input)))();
}

/** Chance would never solve a board, so each round ends with the solution. */
async function finish({ key, type, select, button }, model) {
  await button('reset');
  if (model.noting) await key('n', 'switchNotes');
  for (const [cell, value] of model.solution.entries()) {
    if (!model.isOpen(cell)) continue;
    await select(cell);
    for (const digit of `${value}`) await type(+digit);
  }
  assert.ok(model.solved);
}

for (const game of [...games, numdoku4]) {
  test(`<${game.tag}> of size ${game.solution.length} follows the model, seed ${SEED}`, async () => {
    const page = await site.open(tagFor(game, 'id="board"'), { device: { reducedMotion: 'reduce' } });
    const model = new Model(game);
    const driver = driverOf(page, model);
    const random = randomFrom(SEED);
    await driver.select(model.solution.findIndex(Boolean));
    for (let round = 0; round < ROUNDS; round++) {
      for (let left = INPUTS_IN_A_ROUND; left--;) await randomInput(driver, model, random);
      await finish(driver, model);
      for (let left = 5; left--;) await randomInput(driver, model, random);
      await driver.button('reset');
      if (round % 2) await driver.key('Control+z', 'undo').then(() => driver.button('reset'));
    }
  });
}
