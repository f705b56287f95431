import { html, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { readKey } from '../../board/src/keys.js';
import { counted, type Spot, type Tool } from '../../core/src/editing.js';
import type { Proof } from '../../engine/src/proof.js';
import { keys, solutionActions, trayField } from './controls.js';
import { type Draft, modelIn, solutionIn, typedIn } from './draft.js';
import { type Mark, marksFor, meaningsAt } from './marks.js';
import { strokeTo } from './moves.js';
import { action, Panel, switcher } from './panel.js';
import { Pen } from './pen.js';
import { legend, picture } from './picture.js';
import { GIVENS, isOnCells, SOLUTION, toolsFor } from './tools.js';

/** The board being edited, with its tools and keypad. */
export class Desk extends Panel {
  static override properties = { draft: { attribute: false }, proof: { attribute: false } };
  declare draft: Draft;
  declare proof?: Proof;

  private pens: Pen[] = [];
  private pen?: Pen;
  private type = '';
  /** The cells that the pointer has passed since it went down. */
  private stroke?: number[];

  protected override willUpdate(): void {
    if (this.type !== this.draft.type) {
      this.type = this.draft.type;
      this.pens = toolsFor(this.draft).map((tool) => new Pen(tool, (draft, step) => this.commit(draft, step)));
      this.pen = this.pens[0];
    }
    this.pen?.workOn(this.draft);
  }

  private use(act: (pen: Pen) => unknown): void {
    act(this.pen!);
    this.requestUpdate();
  }

  protected override updated(): void {
    if (this.querySelector('.spot:focus')) this.querySelector<HTMLElement>('.spot[tabindex="0"]')!.focus();
  }

  private onKey(event: KeyboardEvent): void {
    const pen = this.pen!;
    const { key, shiftKey, ctrlKey, metaKey } = event;
    const onSpot = (event.target as Element).matches('.spot');
    if (ctrlKey || metaKey) return;
    // Signs come first: on most keyboards some are a shifted digit.
    const op = pen.tool.readOperator?.(key);
    const command = readKey(event);
    if (op) pen.sign(op);
    else if (key === '=') pen.derive();
    else if (key === 'Enter' && onSpot) pen.next();
    else if (!command || 'read' in command) return;
    else if ('digit' in command) pen.type(command.digit);
    else if ('step' in command) pen[shiftKey && pen.tool.enclose ? 'extend' : 'select'](pen.toward(command.step));
    else if (command.action === 'erase') pen.erase();
    else return;
    event.preventDefault();
    this.requestUpdate();
  }

  private onPointer(event: PointerEvent): void {
    if (!this.pen?.tool.enclose || !event.isPrimary) return;
    const { size } = modelIn(this.draft).layout;
    const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
    const along = (distance: number): number => Math.max(0, Math.min(size - 1, Math.floor((distance / width) * size)));
    const cell = along(event.clientY - top) * size + along(event.clientX - left);
    const { stroke } = this;
    if (event.type === 'pointerdown' && !event.button) this.stroke = [cell];
    else if (!stroke) return;
    else if (event.type === 'pointermove') {
      this.stroke = strokeTo(stroke, cell, size);
      // Capturing any sooner would take the click from a plain tap.
      if (this.stroke.length > 1) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    } else {
      this.stroke = undefined;
      if (event.type === 'pointerup' && stroke.length > 1) {
        this.pen.enclose(stroke);
        this.querySelectorAll<HTMLElement>('.spot')[stroke.at(-1)!].focus();
      }
    }
    if (this.stroke !== stroke) this.requestUpdate();
  }

  /** Chrome takes a quick stroke for a fling, whatever `touch-action` says, and swallows the tap after it. */
  private onTouchMove(event: TouchEvent): void {
    if (this.stroke) event.preventDefault();
  }

  private placeOf({ at, height }: Spot<Draft>, { width }: Tool<Draft>): Record<string, string> {
    const share = (cells: number): string => `${(cells / modelIn(this.draft).layout.size) * 100}%`;
    return { left: share(at[0]), top: share(at[1]), width: share(width), height: share(height ?? width) };
  }

  /** A click on a clue of another tool takes up that tool. The keyboard has the list of tools for that. */
  private renderOtherClues(): TemplateResult[] {
    const cluePens = this.pens.filter(({ tool }) => tool !== GIVENS && tool !== SOLUTION);
    if (!cluePens.includes(this.pen!)) return [];
    const takeUp = async (pen: Pen, index: number): Promise<void> => {
      this.pen = pen;
      this.use(() => pen.select(index));
      await this.updateComplete;
      this.querySelector<HTMLElement>('.spot[tabindex="0"]')!.focus();
    };
    return cluePens
      .filter((pen) => pen !== this.pen)
      .flatMap((pen) =>
        pen.tool
          .spots(this.draft)
          .flatMap((spot, index) =>
            spot.holds
              ? html`<span
                  class="other-clue"
                  style=${styleMap(this.placeOf(spot, pen.tool))}
                  @click=${() => takeUp(pen, index)}
                ></span>`
              : [],
          ),
      );
  }

  private renderSpot(spot: Spot<Draft>, index: number, marks: Mark[]): TemplateResult {
    const { tool, index: selected } = this.pen!;
    const notes = meaningsAt(marks, spot.name, tool.enclose ? index : isOnCells(tool) ? spot.cells[0] : undefined);
    const onClick = ({ shiftKey, currentTarget }: MouseEvent): void => {
      this.use((pen) => pen[tool.enclose && (pen.joining || shiftKey) ? 'extend' : 'select'](index));
      // Safari does not focus a button that is clicked.
      (currentTarget as HTMLElement).focus();
    };
    return html`<button
      type="button"
      class="spot ${tool.round ? 'round' : ''} ${tool.width < 1 ? 'small' : ''} ${tool.width < 1 && !spot.holds ? 'vacant' : ''}"
      style=${styleMap(this.placeOf(spot, tool))}
      tabindex=${index === selected ? 0 : -1}
      aria-current=${index === selected}
      aria-label=${[spot.name, spot.holds || 'empty', ...notes].join(', ')}
      @click=${onClick}
    ></button>`;
  }

  private renderActions({ tool }: Pen): TemplateResult {
    const { draft } = this;
    const fromSolution =
      tool === SOLUTION
        ? solutionActions(draft, this.proof, (next) => this.commit(next))
        : solutionIn(draft) && action('Take from solution', () => this.use((pen) => pen.derive()));
    const toggleJoining = (): void => this.use((pen) => (pen.joining = !pen.joining));
    return html`<div class="row">
      ${action('Erase', () => this.use((pen) => pen.erase()), 'erase')}
      ${tool.enclose && html`<button type="button" aria-pressed=${this.pen!.joining} @click=${toggleJoining}>Join by tapping</button>`}
      ${fromSolution}
    </div>`;
  }

  /** The selected spot in words, or why the last input did nothing. */
  private status({ refusal, spot, tool }: Pen): string {
    const { open, repeated } = typedIn(this.draft);
    const lacks = repeated.length ? 'Numbers repeat.' : open ? `${counted(open, 'cell', 'cells')} to go.` : '';
    return refusal || `${spot.name}: ${spot.holds || 'empty'}. ${tool === SOLUTION ? lacks : ''}`;
  }

  protected override render(): TemplateResult {
    const { draft, proof, pen, pens } = this;
    const typed = pen?.tool === SOLUTION && typedIn(draft);
    const marks: Mark[] = typed
      ? typed.repeated.length
        ? [{ look: 'conflict', meaning: 'repeated', cells: typed.repeated }]
        : []
      : marksFor(draft, proof);
    const values = typed ? typed.values : proof?.status === 'unique' ? proof.stop?.grid.flat() : undefined;
    const chosen: Mark = { look: 'chosen', cells: this.stroke ?? (pen?.tool.enclose ? pen.spot.cells : []) };
    const choose = (name: string): void => this.use(() => (this.pen = pens.find(({ tool }) => tool.name === name)));
    if (!pen)
      return html`<div class="sheet">${picture(draft, marks, values)}</div>
        ${legend(marks)}`;
    return html`${switcher(
        'Tool',
        pens.map(({ tool }) => tool.name),
        pen.tool.name,
        choose,
      )}
      <p class="help" id="tool-help">${pen.tool.help}</p>
      <div class="bench ${pens.some(({ tool }) => tool.operators) ? 'with-signs' : ''}" @keydown=${this.onKey}>
        <div
          class="sheet ${pen.tool.enclose ? 'drawable' : ''}"
          role="application"
          aria-label="Board: ${pen.tool.name}"
          aria-describedby="tool-help"
          @pointerdown=${this.onPointer}
          @pointermove=${this.onPointer}
          @pointerup=${this.onPointer}
          @pointercancel=${this.onPointer}
          @touchmove=${this.onTouchMove}
        >
          ${picture(draft, [...marks, chosen], values)} ${this.renderOtherClues()}
          ${pen.spots.map((spot, index) => this.renderSpot(spot, index, marks))}
        </div>
        ${legend(marks)}
        <div class="keypad" role="group" aria-label="Keypad">
          ${keys(pen, (act) => this.use(act))} ${this.renderActions(pen)}
        </div>
      </div>
      ${trayField(draft, (next) => this.commit(next))}
      <p class="selection ${pen.refusal && 'fault'}" aria-live="polite">${this.status(pen)}</p>`;
  }
}
