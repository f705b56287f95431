import { html, nothing, type TemplateResult } from 'lit';
import { copiesLeft } from '../../core/src/layout.js';
import { range } from '../../core/src/lists.js';
import { parts } from './grid.js';
import type { Act } from './input.js';
import type { Play } from './play.js';

type Key = [value: number, used: boolean];

const KEYS_IN_A_ROW = 9;

/** The tray as it was dealt. A played card leaves its place empty, so that the others stay under the finger. */
function cardsOf({ face: { tray }, model, shown }: Play, value: number): Key[] {
  const left = copiesLeft(tray!, shown, value);
  return range(copiesLeft(tray!, model.givens, value)).map((copy) => [value, copy >= left]);
}

export function renderKeypad(play: Play, act: Act): TemplateResult {
  const { face, shown, noting, stage } = play;
  const { maxValue, stocks } = play.model.layout;
  const values = range(maxValue).map((below) => below + 1);
  const card = face.tray;
  const isUsedUp = (value: number): boolean => stocks.every((stock) => copiesLeft(stock, shown, value) < 1);
  const keys = card
    ? values.flatMap((value) => cardsOf(play, value))
    : values.map((value): Key => [value, isUsedUp(value)]);
  const columns = Math.ceil(keys.length / (card ? 2 : Math.ceil(keys.length / KEYS_IN_A_ROW)));
  return html`<div
    part=${parts('keypad', { noting })}
    role="group"
    aria-label=${stage.text(noting ? 'notes' : 'keypad')}
    dir="ltr"
    translate="no"
    .style=${`--columns:${columns}`}
  >
    ${keys.map(
      ([value, used]) =>
        html`<button
          type="button"
          part=${parts('key', { card, used })}
          aria-description=${used ? stage.text('used') : nothing}
          aria-disabled=${play.locked}
          @click=${act(() => play.enter(value))}
        >
          ${value}
        </button>`,
    )}
  </div>`;
}
