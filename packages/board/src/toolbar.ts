import { html, nothing, type TemplateResult } from 'lit';
import type { Translate } from '../../core/src/messages.js';
import { actions, type Act } from './input.js';
import type { Play } from './play.js';

/** Stroked paths on a square of 20. */
const ICONS = {
  undo: 'M7 3 3 7l4 4M3 7h9a5 5 0 0 1 0 10H8',
  redo: 'm13 3 4 4-4 4m4-4H8a5 5 0 0 0 0 10h4',
  erase: 'M7 4h11v12H7l-5-6zm2.5 3.5 5 5m0-5-5 5',
  notes: 'm3 17 1-4L14 3l3 3L7 16zm9-12 3 3',
  check: 'm3 11 5 5 9-12',
  hint: 'M8 18h4m-4-3v-2.4a5.5 5.5 0 1 1 4 0V15z',
  next: 'm8 4 6 6-6 6',
  back: 'm12 4-6 6 6 6',
  previous: 'm9 4-6 6 6 6m-6-6h14',
  reset: 'M3 3v5h5M3 8a7.2 7.2 0 1 1 1 6',
  pause: 'M7 5v10m6-10v10',
  resume: 'm6 4 10 6-10 6z',
  fullScreen: 'M3 8V3h5m4 0h5v5m0 4v5h-5m-4 0H3v-5',
  more: 'M3 5h14M3 10h14M3 15h14',
};

export const renderIcon = (name: keyof typeof ICONS): TemplateResult =>
  html`<svg
    part="icon"
    width="20"
    viewBox="0 0 20 20"
    fill="none"
    stroke="currentColor"
    stroke-width="1.5"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    <path d=${ICONS[name]}></path>
  </svg>`;

export const renderIconButton = (
  text: Translate,
  name: keyof typeof ICONS,
  click: () => unknown,
  disabled?: boolean,
  pressed?: boolean,
): TemplateResult =>
  html`<button
    type="button"
    part="button ${name}"
    aria-label=${text(name)}
    title=${text(name)}
    aria-disabled=${disabled ?? nothing}
    aria-pressed=${pressed ?? nothing}
    @click=${click}
  >
    ${renderIcon(name)}
  </button>`;

export function renderToolbar(play: Play, act: Act): TemplateResult {
  const { stage, locked } = play;
  // `aria-disabled`, since a button that turns `disabled` under the keyboard drops the focus.
  const renderTool = (
    name: keyof typeof actions & keyof typeof ICONS,
    disabled: boolean,
    pressed?: boolean,
  ): TemplateResult =>
    html`<button
      type="button"
      part="button ${name}"
      aria-disabled=${disabled}
      aria-pressed=${pressed ?? nothing}
      @click=${act(actions[name])}
    >
      ${renderIcon(name)}${stage.text(name)}
    </button>`;
  return html`<div part="toolbar">
    ${[
      renderTool('undo', !play.canUndo),
      renderTool('redo', locked || !play.game.future.length),
      renderTool('erase', locked),
      renderTool('notes', locked, play.noting),
      stage.offers('check') ? renderTool('check', locked) : nothing,
      stage.offers('hint') || play.game.gaveUp ? renderTool('hint', !play.canHint) : nothing,
    ]}
  </div>`;
}
