import { html, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import type { Grid } from '../../core/src/grid.js';
import type { Credits, Kind } from '../../core/src/kind.js';
import type { Messages, Translate } from '../../core/src/messages.js';
import type { Model } from '../../core/src/model.js';
import { writeSave, type Deal, type Save } from '../../core/src/save.js';
import type { HintResult } from './assists.js';
import { controlStyles } from './control-styles.js';
import { Controller } from './controller.js';
import type { Face } from './face.js';
import { gridStyles } from './grid-styles.js';
import { actions, obey, type Act } from './input.js';
import { readKey } from './keys.js';
import { layoutStyles } from './layout-styles.js';
import type { Play } from './play.js';
import { BoardProperties } from './properties.js';
import { renderPlay } from './view.js';

/** What all boards share. A puzzle's element adds its kind, its messages, its styles and its face. */
export abstract class BoardElement<Puzzle extends Credits> extends BoardProperties<Puzzle> {
  static override styles: CSSResultGroup = [gridStyles, controlStyles, layoutStyles];

  readonly #controller: Controller<Puzzle>;

  constructor(kind: Kind<Puzzle>, messages: Messages) {
    super();
    this.#controller = new Controller(this, kind, messages, (model, text) => this.createFace(model, text));
  }

  protected abstract createFace(model: Model, text: Translate): Face;

  /** A copy of the board, givens included. */
  get grid(): Grid {
    return this.#controller.refresh()?.grid ?? [];
  }

  get solved(): boolean {
    return this.#controller.refresh()?.marks.solved ?? false;
  }

  get assists(): number {
    return this.#controller.refresh()?.assists ?? 0;
  }

  /** The player's progress as plain JSON. One that does not fit the puzzle fires `doku-error` and changes nothing. */
  get state(): Save | undefined {
    const play = this.#controller.refresh();
    const deal = this.#controller.loader.dealer?.current;
    return (
      play && JSON.parse(writeSave(play.fingerprint, play.progress, deal && ({ ...deal, save: undefined } as Deal)))
    );
  }

  set state(save: Save | string | null | undefined) {
    if (save) this.#controller.pendingState = typeof save === 'string' ? save : JSON.stringify(save);
    this.requestUpdate();
  }

  undo(): void {
    this.#controller.perform(actions.undo);
  }

  redo(): void {
    this.#controller.perform(actions.redo);
  }

  reset(): void {
    this.#controller.perform(actions.reset);
  }

  /** Checks the board, as the button does. Resolves once the answer is in. */
  async check(): Promise<void> {
    await this.#controller.perform(actions.check);
  }

  /** Shows a hint, or its next step, as the button does. Resolves to nothing where none is on offer. */
  async hint(): Promise<HintResult | undefined> {
    return this.#controller.perform(actions.hint) as Promise<HintResult | undefined>;
  }

  readonly #act: Act = (action) => () => this.#controller.perform(action, true);

  readonly #adjust: Act = (action) => () => this.#controller.perform(action);

  readonly #onKey = (event: KeyboardEvent): void => {
    const { play } = this.#controller;
    if (!play || (event.target as Element).closest('dialog, select')) return;
    const command = readKey(event);
    // Some pages' shortcuts wait for the key to come up.
    if (command) event.stopPropagation();
    if (event.type === 'keyup') return;
    if (!command) {
      if (event.key !== 'Shift') play.prefix = undefined;
      return;
    }
    event.preventDefault();
    this.#controller.perform((_, prefix) => obey(command, play, prefix), true);
    if ('step' in command) this.#focusSelected();
  };

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('savestates')) this.#controller.settle(false);
    this.#controller.refresh();
    if (changed.has('revealAfter')) this.#controller.checkRevealDate();
  }

  /** A hint that a script asks for moves the selection while the focus is still on a cell. */
  protected override updated(): void {
    if (this.renderRoot.querySelector('[data-cell]:focus:not([part~=selected])'))
      this.#focusSelected({ preventScroll: true });
  }

  #focusSelected(options?: FocusOptions): void {
    this.renderRoot.querySelector<HTMLElement>(`[data-cell="${this.#controller.play?.selected}"]`)?.focus(options);
  }

  protected override render(): TemplateResult {
    const { play, outcome, language, loader, redraw } = this.#controller;
    const { failure } = outcome;
    // The frame takes focus where a browser gives none to a tapped button, so that keys still arrive.
    // A tag written as `<tag />` never closes, so the rest of the article lands inside it. The slot shows that.
    return html`<div
        part="frame"
        lang=${language.shown}
        dir="ltr"
        data-theme=${`${this.theme ?? ''}`.toLowerCase()}
        tabindex="-1"
        @keydown=${this.#onKey}
        @keyup=${this.#onKey}
        @fullscreenchange=${redraw}
        @toggle=${redraw}
      >
        ${
          play
            ? this.#renderPlay(play)
            : failure
              ? html`<p part="alert" role="alert">
                  <b>${language.text('name')}</b> <span .textContent=${language.explain(failure)}></span>
                </p>`
              : html`<p part="status" role="status">${language.text(loader.dealer ? 'making' : 'loading')}</p>`
        }
      </div>
      <slot ?hidden=${!this.querySelector(':scope > :not(p:empty, br)')} @slotchange=${redraw}></slot>`;
  }

  #renderPlay(play: Play): TemplateResult {
    const { dealer } = this.#controller.loader;
    const { title, author } = this.#controller.outcome.puzzle!;
    const controls = { act: this.#act, adjust: this.#adjust, allowFullScreen: this.allowfullscreen };
    return renderPlay(play, { title, author, date: dealer?.current?.date, root: this.renderRoot, ...controls }, dealer);
  }
}
