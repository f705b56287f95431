import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { readKey } from '../../board/src/keys.js';
import { KINDS } from '../../engine/src/kinds.js';
import { type Draft, draftOf, kindIn } from './draft.js';
import { repairIn } from './fixes.js';
import { begin, type History, record, redo, undo } from './history.js';
import { MAX_CREDIT } from './imported.js';
import { action, type EditEvent, Panel, switcher, valueOf } from './panel.js';
import { firstReport, fullReport, type Report } from './report.js';
import type { ImportDialog } from './start.js';
import { DRAFT_KEY, load, save } from './store.js';

const VIEWS = ['Edit', 'Try it', 'Worked solution'];
const FIRST_SIZE = 4;
/** The proof waits this long, so that a number is judged once it is typed and not digit by digit. */
const PAUSE_MS = 120;

const firstHistory = (): History => begin(draftOf(KINDS.find(({ editing }) => editing)!.editing!.blank(FIRST_SIZE)));

/** Where the editor is typing, or a reader's board has the keys, the studio's shortcuts stand back. */
const isTaken = ({ target }: Event): boolean =>
  target instanceof Element && Boolean(target.closest('input:not([type="radio"]), textarea, dialog, .trial'));

/** The whole page: it keeps the history and the proof, and hands them to the panels. */
export class Studio extends Panel {
  static override properties = {
    history: { state: true },
    report: { state: true },
    view: { state: true },
    isStored: { state: true },
    notice: { state: true },
  };
  private history!: History;
  private report!: Report;
  private view = VIEWS[0];
  private isStored = true;
  /** What there is to say of the last edit. */
  private notice = '';
  /** Each puzzle that is opened gets a fresh desk, whose first tool shows the proof on the board. */
  private opened = 0;
  /** The credit being typed, whose keystrokes are one undo step. */
  private crediting = '';

  constructor() {
    super();
    this.show(load() ?? firstHistory());
    this.addEventListener('studio-edit', (event) => {
      const { draft, step, notice } = (event as EditEvent).detail;
      if (step === 'replace') {
        this.view = VIEWS[0];
        this.opened++;
      }
      this.keep(record(this.history, draft, step));
      this.notice = notice;
    });
    addEventListener('keydown', (event) => this.onKey(event));
    addEventListener('paste', (event) => this.onTransfer(event, event.clipboardData));
    addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
    addEventListener('drop', (event) => this.onTransfer(event, event.dataTransfer));
    // Two tabs share one draft, so that neither overwrites the other's work with an older one.
    addEventListener('storage', ({ key }) => key === DRAFT_KEY && this.show(load() ?? this.history));
  }

  private keep(history: History): void {
    if (history === this.history) return;
    this.show(history);
    this.isStored = save(history);
  }

  private show(history: History): void {
    this.history = history;
    this.notice = '';
    const report = (this.report = firstReport(history.draft));
    const isWanted = (): boolean => this.report === report;
    setTimeout(async () => {
      if (!report.puzzle || !isWanted()) return;
      try {
        const full = await fullReport(history.draft, report.puzzle, isWanted);
        if (isWanted()) this.report = full;
      } catch (error) {
        if (isWanted()) throw error;
      }
    }, PAUSE_MS);
  }

  private onKey(event: KeyboardEvent): void {
    const command = readKey(event);
    const name = command && 'action' in command && command.action;
    if ((name !== 'undo' && name !== 'redo') || isTaken(event)) return;
    event.preventDefault();
    this.keep({ undo, redo }[name](this.history));
  }

  private onTransfer(event: Event, data: DataTransfer | null): void {
    const source = data?.files[0] ?? (isTaken(event) ? '' : data?.getData('text/plain'));
    if (!source) return;
    event.preventDefault();
    this.querySelector<ImportDialog>('studio-import')!.take(source);
  }

  private renderCredit(label: string, key: 'title' | 'author'): TemplateResult {
    const { draft } = this.history;
    const onInput = (event: Event): void => {
      this.commit(
        { ...draft, puzzle: { ...draft.puzzle, [key]: valueOf(event) } },
        this.crediting === key ? 'join' : 'edit',
      );
      this.crediting = key;
    };
    return html`<label>
      <span>${label}</span>
      <input
        maxlength=${MAX_CREDIT}
        .value=${live(draft.puzzle[key] ?? '')}
        @input=${onInput}
        @blur=${() => (this.crediting = '')}
      />
    </label>`;
  }

  private renderView(): TemplateResult {
    const { draft } = this.history;
    const { puzzle, proof } = this.report;
    if (this.view === VIEWS[0])
      return html`${keyed(this.opened, html`<studio-desk .draft=${draft} .proof=${proof}></studio-desk>`)}`;
    if (!puzzle) return html`<p class="help">Finish the puzzle first: the proof says what is missing.</p>`;
    const board = (): HTMLElement => Object.assign(document.createElement(kindIn(draft).tag), { puzzle });
    return this.view === VIEWS[1]
      ? html`<div class="trial">${guard([puzzle], board)}</div>`
      : html`${keyed(puzzle, html`<studio-walkthrough .puzzle=${puzzle}></studio-walkthrough>`)}`;
  }

  private accept(draft: Draft): void {
    this.commit(draft);
    // The button is about to go.
    this.querySelector<HTMLElement>('.verdict p')!.focus();
  }

  private renderRepair(): TemplateResult | typeof nothing {
    const { proof, fixes: [fix] = [] } = this.report;
    if (fix && proof?.status === 'none' && proof.suspects.length === 1)
      return action('Fix the typo', () => this.accept(fix.draft), 'primary');
    const repair = repairIn(proof);
    if (!repair) return nothing;
    const { givens, puzzle } = repair;
    return action(
      givens.length > 1 ? `Add the ${givens.length} givens` : 'Add the given',
      () => this.accept({ ...this.history.draft, puzzle }),
      'primary',
    );
  }

  protected override render(): TemplateResult {
    const { history, report } = this;
    const [verdict, ...findings] = report.lines;
    return html`<div class="bar">
        <h1>Studio</h1>
        <div class="row" role="group" aria-label="Start">
          <studio-new></studio-new><studio-generate></studio-generate><studio-import></studio-import
          ><studio-booklet></studio-booklet>
        </div>
      </div>
      <p class="fault" role="alert">
        ${this.isStored ? '' : 'This browser will not store the draft. Copy the puzzle before you leave.'}
      </p>
      <p class="help" role="status">${this.notice}</p>
      <div class="columns">
        <section class="work" aria-label="Puzzle">
          <div class="bar">
            ${switcher('View', VIEWS, this.view, (view) => (this.view = view))}
            <div class="row history">
              ${action('Undo', history.past.length > 0 && (() => this.keep(undo(history))))}
              ${action('Redo', history.future.length > 0 && (() => this.keep(redo(history))))}
            </div>
          </div>
          <div class="verdict ${report.tone}">
            <p role="status" tabindex="-1">${verdict}</p>
            ${this.renderRepair()}
          </div>
          ${this.renderView()}
        </section>
        <div>
          <section aria-labelledby="proof">
            <h2 id="proof">Proof</h2>
            <ul class="findings">
              ${(findings.length ? findings : [verdict]).map((line) => html`<li>${line}</li>`)}
              ${report.fixes?.map(({ label, draft }) => html`<li class="fix">${action(label, () => this.accept(draft))}</li>`)}
            </ul>
          </section>
          <section aria-labelledby="publish">
            <h2 id="publish">Publish</h2>
            <div class="fields">${this.renderCredit('Title', 'title')}${this.renderCredit('Author', 'author')}</div>
            <studio-publish .report=${report}></studio-publish>
          </section>
        </div>
      </div>`;
  }
}
