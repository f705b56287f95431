import { html, nothing, type TemplateResult } from 'lit';
import type { Credits } from '../../core/src/kind.js';
import { formatTime } from './clock.js';
import { isFullScreen, toggleFullScreen } from './fullscreen.js';
import { actions, type Act, type Action } from './input.js';
import type { Play } from './play.js';
import { renderIcon, renderIconButton } from './toolbar.js';

function closeMenu(event: Event): void {
  const menu = (event.currentTarget as Element).closest('details')!;
  if (!menu.open) return;
  if (event.type === 'focusout') {
    menu.open = menu.contains((event as FocusEvent).relatedTarget as Node);
  } else if (event.type === 'click' || (event as KeyboardEvent).key === 'Escape') {
    event.preventDefault();
    if (event.type !== 'click') event.stopPropagation();
    menu.open = false;
    menu.querySelector('summary')!.focus();
  }
}

function renderMenu(play: Play, act: Act, adjust: Act, root: ParentNode): TemplateResult {
  const { text } = play.stage;
  const open = (dialog: string): void => root.querySelector<HTMLDialogElement>(`[part=${dialog}]`)!.showModal();
  const renderItem = (name: string, choose: () => void, disabled: boolean): TemplateResult => {
    const click = (event: Event): void => {
      closeMenu(event);
      if (!disabled) choose();
    };
    return html`<button type="button" part="item" aria-disabled=${disabled} @click=${click}>${text(name)}</button>`;
  };
  const renderSwitch = (name: 'showClock' | 'showErrors'): TemplateResult => {
    const flip: Action = () => (play[name] = !play[name]);
    return html`<button type="button" part="item" role="switch" aria-checked=${play[name]} @click=${adjust(flip)}>
      ${text(name)}
    </button>`;
  };
  return html`<details @focusout=${closeMenu} @keydown=${closeMenu}>
    <summary part="button" title=${text('more')}>
      ${renderIcon('more')}<span class="unseen">${text('more')}</span>
    </summary>
    <div part="menu" tabindex="-1">
      ${[
        renderItem('help', () => open('help'), false),
        renderItem('fillNotes', act(actions.fillNotes), play.locked),
        play.stage.offers('clock') ? renderSwitch('showClock') : nothing,
        play.stage.offers('errors') ? renderSwitch('showErrors') : nothing,
        play.stage.offers('reveal')
          ? [
              renderItem('reveal', act(actions.reveal), play.locked),
              renderItem('showSolution', () => open('confirm'), play.locked),
            ]
          : nothing,
      ]}
    </div>
  </details>`;
}

export interface HeaderOptions extends Credits {
  /** The day that a daily puzzle is for. */
  date?: string;
  root: ParentNode;
  allowFullScreen?: boolean;
  act: Act;
  /** Like `act`, for a setting: it does not start the clock. */
  adjust: Act;
}

export function renderHeader(
  play: Play,
  { title, author, date, root, allowFullScreen, act, adjust }: HeaderOptions,
): TemplateResult {
  const { stage } = play;
  const { text } = stage;
  const { clock } = stage.source();
  const timed = stage.offers('clock') && !play.isAnswer;
  const frame = (): HTMLElement => root.querySelector('[part=frame]')!;
  return html`<div part="header">
    <span part="title"
      ><bdi .textContent=${title || text('name')}></bdi>
      <bdi part="author" .textContent=${author ? text('by', { author }) : (date ?? '')}></bdi
    ></span>
    ${[
      play.canReset ? renderIconButton(text, 'reset', act(actions.reset)) : nothing,
      timed && play.showClock
        ? html`<span part="clock" role="timer" translate="no">${formatTime(clock.elapsedMs)}</span>`
        : nothing,
      timed && !clock.official && !play.over
        ? renderIconButton(text, play.paused ? 'resume' : 'pause', act(actions.pause))
        : nothing,
      allowFullScreen
        ? renderIconButton(text, 'fullScreen', () => toggleFullScreen(frame()), undefined, isFullScreen(frame()))
        : nothing,
      play.isAnswer ? nothing : renderMenu(play, act, adjust, root),
    ]}
  </div>`;
}
