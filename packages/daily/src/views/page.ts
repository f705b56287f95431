import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Desk, View } from '../desk.js';
import { canSignIn, renderForms } from './forms.js';
import { renderGame } from './game.js';
import { renderLeaderboards } from './leaderboards.js';
import { renderButton, renderHeading, renderText, type Piece } from './pieces.js';
import { renderPuzzles, renderStart } from './puzzles.js';

const TOPICS = ['days', 'official', 'assists', 'ranking', 'fair'];

function renderAbout({ text, day }: Desk): TemplateResult {
  // Readers know a zone by its city.
  const zone = day!.timezone.split('/').at(-1)!.replaceAll('_', ' ');
  const details = { zone, minutes: Math.round(day!.graceMs / 60_000) };
  return html`<div part="help">
    ${TOPICS.map((topic) => [
      renderHeading(text(`about.${topic}Title`)),
      text(`about.${topic}`, details)
        .split('\n')
        .map((paragraph) => renderText(paragraph)),
    ])}
  </div>`;
}

/** A refusal that no player can mend has no words of its own. */
function explain({ text }: Desk, key: string): string {
  return text(key) === key ? text('error.internal') : text(key);
}

/** Both regions are always there, so that a screen reader hears what comes into them. */
export function renderMessages(desk: Desk, problem = desk.problem): TemplateResult {
  const { text, outbox, memory, notice } = desk;
  const unsent = outbox.isStuck && text(memory.lasts ? 'unsent' : 'unsentUnstored');
  const alert = unsent || (problem && explain(desk, problem));
  return html`<div role="alert">${alert ? renderText(alert, 'alert') : nothing}</div>
    <div role="status">${notice ? renderText(text(notice), 'notice') : nothing}</div>`;
}

function renderTabs(desk: Desk): TemplateResult {
  const { view, text } = desk;
  const own = desk.account.player ? 'account' : 'signIn';
  const sections: View[] = ['puzzles', 'leaderboards', 'about'];
  const current = view === 'start' ? 'puzzles' : sections.includes(view) ? view : own;
  const open = (tab: View): unknown => (tab === 'puzzles' || tab === 'leaderboards' ? desk.turnTo(tab) : desk.go(tab));
  return html`<div part="tabs">
    ${[...sections, ...(canSignIn(desk) ? ([own] as const) : [])].map(
      (tab) =>
        html`<button
          type="button"
          part=${tab === current ? 'tab selected' : 'tab'}
          aria-current=${tab === current}
          .textContent=${text(tab)}
          @click=${() => desk.try(() => open(tab))}
        ></button>`,
    )}
  </div>`;
}

function renderView(desk: Desk, view: Exclude<View, 'game'>, signInUrl?: string | null): TemplateResult {
  if (view === 'puzzles') return renderPuzzles(desk);
  if (view === 'start') return renderStart(desk);
  if (view === 'leaderboards') return renderLeaderboards(desk);
  if (view === 'about') return renderAbout(desk);
  return renderForms(desk, view, signInUrl);
}

function renderNamePrompt(desk: Desk): Piece {
  if (desk.account.player?.name !== null || desk.view === 'account' || desk.view === 'delete') return nothing;
  return html`<p part="notice">
    <span .textContent=${desk.text('nameless')}></span>
    ${renderButton(desk, 'chooseName', () => desk.go('account'), 'link')}
  </p>`;
}

export const renderMasthead = (title: string): TemplateResult => html`<h2 part="title" .textContent=${title}></h2>`;

/** A game has no masthead, so that board, keypad and hint share a phone's screen. */
export function renderPage(desk: Desk, title: string, signInUrl?: string | null): TemplateResult {
  const { view } = desk;
  if (view === 'game') return renderGame(desk, title, renderMessages(desk));
  return html`${renderMasthead(title)} ${renderTabs(desk)} ${renderMessages(desk)} ${renderNamePrompt(desk)}
    <div part="page">${keyed(view, renderView(desk, view, signInUrl))}</div>`;
}
