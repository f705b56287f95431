import { html, nothing, type TemplateResult } from 'lit';
import { formatTime } from '../../../board/src/clock.js';
import type { Leaderboard, Standing } from '../api.js';
import type { Desk } from '../desk.js';
import {
  dateFormat,
  renderArrow,
  renderButton,
  renderDateline,
  renderStreak,
  renderText,
  type Piece,
} from './pieces.js';

const SAME = ['rank', 'name', 'elapsedMs'] as const;

function renderTable(desk: Desk, { entries, from, to }: Leaderboard): TemplateResult {
  const { text } = desk;
  const { which, own } = desk.standings;
  const isWeekly = which === 'weekly';
  const mine = own?.standing;
  const listed = mine && entries.find((entry) => SAME.every((key) => entry[key] === mine[key]));
  const dates = dateFormat(desk, { month: 'short', day: 'numeric' }).formatRange(new Date(from), new Date(to));
  const columns = ['rank', 'player', ...(isWeekly ? ['solved'] : []), 'assists', 'time'];
  const renderRow = (entry: Standing, isOwn: boolean): TemplateResult =>
    html`<tr part=${isOwn ? 'row own' : 'row'} aria-current=${isOwn}>
      <td .textContent=${`${entry.rank}`}></td>
      <th scope="row"><bdi translate="no" .textContent=${entry.name ?? text('anonymous')}></bdi></th>
      ${isWeekly ? html`<td .textContent=${`${entry.solved}`}></td>` : nothing}
      <td .textContent=${`${entry.assists}`}></td>
      <td .textContent=${formatTime(entry.elapsedMs)}></td>
    </tr>`;
  return html`<table part="leaderboard">
    <caption .textContent=${isWeekly ? text('weeklyOrder', { dates }) : text('dailyOrder')}></caption>
    <thead>
      <tr>
        ${columns.map((column) => html`<th scope="col" .textContent=${text(`column.${column}`)}></th>`)}
      </tr>
    </thead>
    <tbody>
      ${entries.map((entry) => renderRow(entry, entry === listed))}
    </tbody>
    ${
      mine && !listed
        ? html`<tfoot>
            ${renderRow(mine, true)}
          </tfoot>`
        : nothing
    }
  </table>`;
}

function renderPager(desk: Desk, { page, total, pageSize }: Leaderboard): Piece {
  const { standings } = desk;
  const pages = Math.ceil(total / pageSize);
  if (pages < 2) return nothing;
  return html`<div part="pager">
    ${renderArrow(desk, 'back', 'pageBefore', () => standings.show(undefined, page - 1), page <= 1)}
    <span role="status" .textContent=${desk.text('page', { page, pages })}></span>
    ${renderArrow(desk, 'next', 'pageAfter', () => standings.show(undefined, page + 1), page >= pages)}
  </div>`;
}

function renderBoard(desk: Desk, board: Leaderboard): TemplateResult {
  const { text } = desk;
  const { own } = desk.standings;
  const rank = own?.standing
    ? text('yourRank', { rank: own.standing.rank, total: own.total })
    : text(own ? 'noRank' : 'guestRank');
  return html`${board.total || own?.standing ? renderTable(desk, board) : renderText(text('nobody'), 'empty')}
    ${renderPager(desk, board)}
    <div part="footer">${renderText(rank, 'rank')} ${renderStreak(desk, own?.streak)}</div>`;
}

const renderAbsent = (desk: Desk): TemplateResult =>
  desk.problem
    ? html`<div class="column">${renderButton(desk, 'retry', () => desk.standings.show())}</div>`
    : renderText(desk.text('loading'), 'empty');

export function renderLeaderboards(desk: Desk): TemplateResult {
  const { standings, text } = desk;
  const { board } = standings;
  const choices = [...desk.day!.dailies.map(({ difficulty }) => difficulty), 'weekly' as const];
  return html`${renderDateline(desk, 'leaderboards')}
    <div part="switch" role="group" aria-label=${text('leaderboards')}>
      ${choices.map(
        (which) =>
          html`<button
            type="button"
            part=${which === standings.which ? 'option selected' : 'option'}
            aria-pressed=${which === standings.which}
            .textContent=${text(which)}
            @click=${() => desk.try(() => standings.show(which))}
          ></button>`,
      )}
    </div>
    ${board ? renderBoard(desk, board) : renderAbsent(desk)}`;
}
