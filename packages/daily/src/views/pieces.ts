import { html, nothing, type TemplateResult } from 'lit';
import { formatTime } from '../../../board/src/clock.js';
import { renderIconButton } from '../../../board/src/toolbar.js';
import { addDays } from '../dates.js';
import type { Desk } from '../desk.js';
import type { Score } from '../memory.js';

// Words that change are bound to `textContent`: a page translator replaces the nodes that Lit would update.

export type Piece = TemplateResult | typeof nothing;

/** A calendar date has no zone, so it is read and written in UTC. */
export const dateFormat = (desk: Desk, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(desk.language(), { ...options, timeZone: 'UTC' });

export const nameDate = (desk: Desk, date: string, dateStyle: 'full' | 'medium' = 'medium'): string =>
  dateFormat(desk, { dateStyle }).format(new Date(date));

export const nameScore = ({ text }: Desk, { elapsedMs, assists }: Score): string =>
  `${formatTime(elapsedMs)} · ${text('assists', { count: assists })}`;

export const renderHeading = (words: string): TemplateResult =>
  html`<h3 part="heading" tabindex="-1" .textContent=${words}></h3>`;

export const renderText = (words: string, part = 'text'): TemplateResult =>
  html`<p part=${part} .textContent=${words}></p>`;

export const renderButton = (
  desk: Desk,
  key: string,
  step: () => unknown,
  look: 'primary' | 'plain' | 'link' | 'danger' = 'plain',
): TemplateResult =>
  html`<button
    type="button"
    part="button ${look}"
    .textContent=${desk.text(key)}
    @click=${() => desk.tryOnce(step)}
  ></button>`;

/** An arrow that keeps the focus when it runs out of places to go. */
export const renderArrow = (
  desk: Desk,
  way: 'back' | 'next',
  key: string,
  step: () => unknown,
  disabled: boolean,
): TemplateResult =>
  renderIconButton(
    () => desk.text(key),
    way,
    () => disabled || desk.try(step),
    disabled,
  );

/** The day on show, with ways to the days before it. */
export function renderDateline(desk: Desk, view: 'puzzles' | 'leaderboards'): TemplateResult {
  const { date, today, firstDate } = desk.day!;
  const turn = (days: number) => (): Promise<void> => desk.turnTo(view, addDays(date, days));
  const pick = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.validity.valid) void desk.try(() => desk.turnTo(view, input.value || today));
  };
  return html`<div part="dateline">
    ${renderArrow(desk, 'back', 'dayBefore', turn(-1), date <= firstDate)}
    <div class="date">
      <h3 part="date" tabindex="-1" aria-live="polite" .textContent=${nameDate(desk, date, 'full')}></h3>
      <input
        type="date"
        aria-label=${desk.text('pickDay')}
        min=${firstDate}
        max=${today}
        .value=${date}
        @click=${({ target }: Event) => (target as HTMLInputElement).showPicker()}
        @change=${pick}
      />
    </div>
    ${renderArrow(desk, 'next', 'dayAfter', turn(1), date >= today)}
  </div>`;
}

export function renderCountdown({ day, client, text }: Desk): TemplateResult {
  const time = formatTime(Math.max(0, day!.nextAt - client.now));
  return html`<p part="countdown" role="timer" .textContent=${text('nextIn', { time })}></p>`;
}

export const renderStreak = ({ text }: Desk, count = 0): Piece =>
  count ? renderText(text('streak', { count }), 'streak') : nothing;
