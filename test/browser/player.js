// Plays a board as a person does: real clicks and keys in, what is on screen out.
import { fixture, nextFrame, waitUntil } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import '../../packages/elements/src/index.ts';
import { movesOf } from '../fixtures.js';
import './failures.js';

const EVENTS = ['ready', 'start', 'change', 'assist', 'solved', 'error'];

export const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();
export const nameOf = (node) => node.getAttribute('aria-label') ?? textOf(node);
export const isShown = (node) => Boolean(node?.checkVisibility({ visibilityProperty: true }));

export const until = (holds, complaint) => waitUntil(holds, complaint, { interval: 5, timeout: 5000 });

export function centreOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Presses keys in turn. "Control+z" holds the first while pressing the second. */
export async function press(...keys) {
  for (const chord of keys) {
    const held = String(chord).split('+');
    const key = held.pop();
    for (const down of held) await sendKeys({ down });
    await sendKeys({ press: key });
    for (const up of held.reverse()) await sendKeys({ up });
  }
}

export async function click(node) {
  node.scrollIntoView({ block: 'nearest' });
  await sendMouse({ type: 'click', position: centreOf(node).map(Math.round) });
}

class Player {
  /** The events heard on the way to the document, by their names less "doku-". */
  heard = Object.fromEntries(EVENTS.map((name) => [name, []]));

  constructor(element) {
    this.element = element;
    for (const name of EVENTS) element.addEventListener(`doku-${name}`, (event) => this.heard[name].push(event));
  }

  all = (selector) => [...this.element.shadowRoot.querySelectorAll(selector)];
  parts = (...names) => this.all(names.map((name) => `[part~="${name}"]`).join(''));
  part = (...names) => this.parts(...names)[0];
  text = (name) => textOf(this.part(name));
  cells = () => this.all('[role="gridcell"]');
  cell = (row, col) => this.cells()[row * Math.sqrt(this.cells().length) + col];
  inCell = (row, col, part) => [...this.cell(row, col).querySelectorAll(`[part~="${part}"]`)].filter(textOf);
  value = (row, col) => Number(this.inCell(row, col, 'value').map(textOf).join(''));
  notes = (row, col) => (this.inCell(row, col, 'note').map(textOf).join(' ').match(/\d+/g) ?? []).map(Number);
  keys = (value) => this.parts('key').filter((key) => textOf(key) === String(value));
  control = (name) => this.all('button, summary').find((button) => nameOf(button).startsWith(name));

  /** The cells in a state, each as its row and column: "00 12". */
  marked(state) {
    const size = Math.sqrt(this.cells().length);
    return this.cells()
      .flatMap((cell, index) => (cell.part.contains(state) ? [`${Math.floor(index / size)}${index % size}`] : []))
      .join(' ');
  }

  select = (row, col) => click(this.cell(row, col));
  tapKey = (value) => click(this.keys(value).find((key) => !key.part.contains('used')) ?? this.keys(value)[0]);

  async use(name) {
    if (!isShown(this.control(name))) await click(this.control('More'));
    await click(this.control(name));
  }

  /** Types each [row, col, value]. */
  async enter(...moves) {
    for (const [row, col, value] of moves) {
      await this.select(row, col);
      await press(...String(value));
    }
  }

  async pencil(row, col, ...digits) {
    await this.select(row, col);
    await press(...digits.map((digit) => `Shift+Digit${digit}`));
  }

  solve = (game) => this.enter(...movesOf(game));

  /** Waits for the status line: hints and checks come later when their work takes more than one slice. */
  says = (words) => until(() => words.test(this.text('status')), `never says ${words}`);

  /** Waits for what a script, and not the player, has changed. */
  async settle() {
    await this.element.updateComplete;
    await nextFrame();
  }
}

/** Puts a tag in the page, and waits until it has a board or a complaint. Objects become JSON attributes. */
export async function mount(tag, attributes = {}, properties = {}) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, typeof value === 'object' ? JSON.stringify(value) : value);
  }
  const player = new Player(element);
  (await fixture('<div style="width: 400px"></div>')).append(element);
  await until(
    () => element.shadowRoot?.querySelector('[role="grid"]') || player.heard.error.length,
    `<${tag}> shows nothing`,
  );
  await player.settle();
  return player;
}

export const play = ({ tag, puzzle }, attributes = {}) => mount(tag, { puzzle, ...attributes });
