import { html, nothing, type TemplateResult } from 'lit';
import { formatTime } from '../../../board/src/clock.js';
import type { Desk } from '../desk.js';
import type { Choice } from '../memory.js';
import { elapsedIn } from '../official.js';
import { canSignIn } from './forms.js';
import {
  nameScore,
  renderButton,
  renderCountdown,
  renderDateline,
  renderHeading,
  renderStreak,
  renderText,
} from './pieces.js';

/** How far the player is with a Daily: the key of what a tap does, and a line about it. */
function progressAt(desk: Desk, choice: Choice): [action: 'play' | 'continue' | 'view', line: string] {
  const { text, client } = desk;
  const attempt = desk.attemptAt(choice);
  if (attempt?.result) return ['view', `✓ ${nameScore(desk, attempt.result)}`];
  if (attempt && client.now > attempt.closesAt) return ['continue', text('unranked')];
  if (attempt) return ['continue', text('running', { time: formatTime(elapsedIn(attempt, client.now)) })];
  if (desk.account.player && desk.isToday(choice)) return ['play', text('official')];
  const score = desk.memory.read().scores[choice.id];
  if (score) return ['view', `✓ ${nameScore(desk, score)}`];
  return [desk.games.hasUnranked(choice) ? 'continue' : 'play', text('unranked')];
}

function renderDaily(desk: Desk, choice: Choice, level: number): TemplateResult {
  const [action, line] = progressAt(desk, choice);
  return html`<li>
    <button
      type="button"
      part="daily ${choice.difficulty} ${action === 'view' ? 'solved' : ''}"
      @click=${() => desk.tryOnce(() => desk.choose(choice))}
    >
      <svg class="emblem" viewBox="-1 -1 32 32" aria-hidden="true">
        <path class="filled" d=${['M0 20h10v10H0z', 'M0 10h10v10h10v10H0z', 'M0 0h10v10h10v10h10v10H0z'][level]}></path>
        <path d="M10 0v30M20 0v30M0 10h30M0 20h30"></path>
        <path class="edge" d="M0 0h30v30H0z"></path>
      </svg>
      <b .textContent=${desk.text(choice.difficulty)}></b>
      <small .textContent=${line}></small>
      <span class="action" .textContent=${desk.text(action)}></span>
    </button>
  </li>`;
}

export function renderPuzzles(desk: Desk): TemplateResult {
  const day = desk.day!;
  const { type, date } = day;
  return html`${renderDateline(desk, 'puzzles')}
    <ul part="dailies">
      ${day.dailies.map((entry, level) => renderDaily(desk, { ...entry, type, date }, level))}
    </ul>
    <div part="footer">
      ${desk.isToday(day) ? renderCountdown(desk) : renderButton(desk, 'backToToday', () => desk.turnTo('puzzles', day.today), 'link')}
      ${renderStreak(desk, desk.streak)}
    </div>`;
}

/** What starting means, said before the puzzle is seen. */
export function renderStart(desk: Desk): TemplateResult {
  const { text } = desk;
  const choice = desk.choice!;
  const playUnranked = (): Promise<void> => desk.playUnranked(choice);
  const heading = (key: string): TemplateResult => renderHeading(`${text(choice.difficulty)} · ${text(key)}`);
  if (desk.problem === 'error.attempt-used' || desk.problem === 'error.closed' || !desk.isToday(choice)) {
    return html`<div class="column">
      ${heading('unranked')} ${renderButton(desk, 'playUnranked', playUnranked, 'primary')}
    </div>`;
  }
  if (!desk.account.player) {
    return html`<div class="column">
      ${heading('unranked')} ${renderText(text('guestTerms'))}
      ${canSignIn(desk) ? renderButton(desk, 'signInFirst', () => desk.go('signIn'), 'primary') : nothing}
      ${renderButton(desk, 'playUnranked', playUnranked)}
    </div>`;
  }
  return html`<div class="column">
    ${heading('official')} ${renderText(text('officialTerms'))}
    ${desk.games.viewersOf(choice).length ? renderText(text('seenBefore')) : nothing}
    ${renderButton(desk, 'start', () => desk.start(choice), 'primary')}
    ${renderButton(desk, 'notNow', () => desk.go('puzzles'), 'link')}
  </div>`;
}
