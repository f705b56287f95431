import { html, LitElement, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import { Language } from '../../board/src/language.js';
import { boardMessages } from '../../board/src/messages.js';
import { adoptStyles } from '../../board/src/sheets.js';
import { yaokuMessages } from '../../yaoku/src/messages.js';
import type { Refusal } from './client.js';
import { Desk } from './desk.js';
import { dailyMessages } from './messages.js';
import { frameStyles } from './styles.js';
import { viewStyles } from './view-styles.js';
import { showsBoard } from './views/game.js';
import { renderMasthead, renderMessages, renderPage } from './views/page.js';
import { renderButton, renderText, type Piece } from './views/pieces.js';
import { Watch } from './watch.js';

/** Any other puzzle's name is its type with a capital. */
const ENGLISH = { ...boardMessages, ...dailyMessages, 'yaoku:name': yaokuMessages.name };

/** A page's shortcuts cannot tell that a key went to a field inside a shadow root. */
function keepTyping(event: Event): void {
  if ((event.target as Element).localName === 'input') event.stopPropagation();
}

/**
 * `<doku-daily>`: a server's three puzzles of the day, with sign-in and leaderboards.
 *
 * @csspart frame - Everything.
 * @csspart title - The masthead.
 * @csspart tabs - The row of tabs.
 * @csspart tab - One tab. State: `selected`.
 * @csspart page - What the tabs switch.
 * @csspart dateline - The day, with its arrows.
 * @csspart dailies - The day's puzzles.
 * @csspart daily - One of them. States: `easy`, `medium`, `hard`, `solved`.
 * @csspart bar - The row above a game.
 * @csspart result - A solved game's panel.
 * @csspart leaderboard - The table.
 * @csspart row - A player's row. State: `own`.
 * @csspart footer - The line beneath a list or a result.
 * @csspart form - An account form.
 * @csspart input - A field.
 * @csspart button - A control. States include `primary`, `link` and `danger`.
 * @csspart alert - What went wrong.
 * @csspart notice - What went well.
 */
export class DokuDaily extends LitElement {
  static override styles = [frameStyles, viewStyles];
  static override properties: PropertyDeclarations = {
    server: {},
    type: {},
    token: {},
    theme: {},
    signInUrl: { attribute: 'sign-in-url' },
  };

  /** The Daily server's URL. @attr */
  declare server?: string | null;
  /** The puzzle, such as `yaoku`; the server's first unless set. @attr */
  declare type?: string | null;
  /** A token that the publisher's site has signed for the reader, who is then signed in. @attr */
  declare token?: string | null;
  /**
   * The publisher's own login page, offered to a reader who has no `token`.
   * @attr sign-in-url
   */
  declare signInUrl?: string | null;
  /** `auto`, the default, follows the page's `color-scheme`. @attr */
  declare theme?: 'light' | 'dark' | 'auto' | null;

  readonly #language = new Language(this, 'daily', ENGLISH, () => this.requestUpdate());
  #desk?: Desk;
  #watch?: Watch;
  #board?: Element;
  #leads = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatching();
  }

  adoptedCallback(): void {
    adoptStyles(this);
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    adoptStyles(this);
    return root;
  }

  #stopWatching(): void {
    this.#watch?.stop();
    this.#watch = undefined;
  }

  #report(message: string, path: string): void {
    const detail = { type: this.type ?? '', id: this.id, message, path };
    this.dispatchEvent(new CustomEvent('doku-error', { bubbles: true, composed: true, detail }));
  }

  #openDesk(): Desk | undefined {
    const server = this.server?.trim().replace(/\/*$/, '/');
    if (!server || !URL.canParse(server, this.baseURI)) {
      void this.updateComplete.then(() => this.#report(this.#language.text('noServer'), 'server'));
      return;
    }
    return new Desk(new URL(server, this.baseURI).href, this.type?.trim().toLowerCase() ?? '', {
      text: this.#language.text,
      language: () => this.#language.shown,
      redraw: () => this.requestUpdate(),
      lead: () => {
        this.#leads = this.matches(':focus-within') || this.#desk!.view === 'newPassword';
        this.requestUpdate();
      },
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated || changed.has('server') || changed.has('type')) {
      this.#stopWatching();
      this.#desk = this.#openDesk();
    }
    const desk = this.#desk;
    const view = this.ownerDocument.defaultView;
    if (!desk || !view || !this.isConnected) return;
    desk.account.voucher = this.token?.trim() || undefined;
    if (changed.has('token')) this.#watch?.refresh();
    this.#watch ??= new Watch(desk, view, ({ reason, message }: Refusal) => {
      const advice = reason === 'offline' ? `: is ${desk.client.base} up, and does it allow ${view.origin}?` : '';
      this.#report(message + advice, reason === 'not-found' ? 'type' : 'server');
    });
  }

  protected override update(changed: PropertyValues): void {
    const hadFocus = this.matches(':focus-within');
    super.update(changed);
    this.#placeBoard();
    if (this.#leads || (hadFocus && !this.matches(':focus-within'))) this.#lead();
  }

  /** The board is a child in the page itself, so that the page's rules for its tag and parts reach it. */
  #placeBoard(): void {
    const game = this.#desk?.view === 'game' ? this.#desk.game : undefined;
    const board = game && showsBoard(game) ? game.board : undefined;
    if (board !== this.#board) this.#board?.remove();
    this.#board = board;
    if (!board) return;
    board.theme = this.theme;
    if (board.parentNode !== this) this.append(board);
  }

  /** Takes the player to the heading of what has just opened. A tab keeps the focus. */
  #lead(): void {
    const root = this.shadowRoot!;
    const heading = root.querySelector<HTMLElement>('h3[tabindex]') ?? root.querySelector<HTMLElement>('h2[tabindex]');
    if (!heading) return;
    this.#leads = false;
    if (root.activeElement?.part.contains('tab')) return;
    heading.focus({ preventScroll: true });
    // By then a board has its height.
    requestAnimationFrame(() => {
      const { top } = this.getBoundingClientRect();
      this.scrollIntoView({ block: top < 0 ? 'start' : 'nearest' });
    });
  }

  get #title(): string {
    const { text } = this.#language;
    const type = this.#desk?.day?.type ?? this.#desk?.type ?? '';
    const key = `${type}:name`;
    const name = text(key) === key ? type.replace(/^./, (first) => first.toUpperCase()) : text(key);
    return name ? text('title', { name }) : text('untitled');
  }

  #renderWaiting(desk: Desk): Piece[] {
    const reason = this.#watch?.failure?.reason;
    if (!reason) return [renderText(desk.text('loading'), 'empty')];
    return [
      renderMessages(desk, reason === 'not-found' || reason === 'bad-request' ? 'noType' : `error.${reason}`),
      renderButton(desk, 'retry', () => this.#watch?.refresh()),
    ];
  }

  protected override render(): TemplateResult {
    const desk = this.#desk;
    const title = this.#title;
    // The frame takes focus where a browser gives none to a tapped button.
    return html`<div
      part="frame"
      class=${desk?.view === 'game' ? 'playing' : ''}
      lang=${this.#language.shown}
      dir="ltr"
      data-theme=${this.theme ?? ''}
      tabindex="-1"
      @keydown=${keepTyping}
      @keypress=${keepTyping}
      @keyup=${keepTyping}
    >
      ${
        desk?.day
          ? renderPage(desk, title, this.signInUrl)
          : html`${renderMasthead(title)}
              <div class="waiting">
                ${desk ? this.#renderWaiting(desk) : html`<p part="alert" role="alert">${this.#language.text('noServer')}</p>`}
              </div>`
      }
    </div>`;
  }
}
