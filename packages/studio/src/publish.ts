import { html, nothing, type TemplateResult } from 'lit';
import { BAD_FOLDER, readFolder, uploadNote } from '../../engine/src/folder.js';
import { kindOf, type Puzzle } from '../../engine/src/kinds.js';
import { toSvg } from '../../engine/src/svg.js';
import { FORMS } from './copy-forms.js';
import { download } from './output.js';
import { action, choice, messageOf, Panel, valueOf } from './panel.js';
import type { Report } from './report.js';
import { FOLDER_KEY, recall, remember } from './store.js';

/** The folder that this script came from, which holds the readers' scripts too. */
const OWN_FOLDER = new URL('.', (document.currentScript as HTMLScriptElement).src).href;

const LOCAL = /^(file:|https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/])/;

/** Embeds, links and pictures of the finished puzzle. */
export class Publish extends Panel {
  static override properties = {
    report: { attribute: false },
    form: { state: true },
    folder: { state: true },
    note: { state: true },
  };
  declare report: Report;
  private form = 0;
  private folder = recall(FOLDER_KEY) ?? '';
  private note = '';

  protected override willUpdate(changed: Map<PropertyKey, unknown>): void {
    const before = changed.get('report') as Report | undefined;
    if (changed.has('form') || changed.has('folder') || (before && before.puzzle !== this.report.puzzle))
      this.note = '';
  }

  private get address(): string | undefined {
    return readFolder(this.folder.trim() || OWN_FOLDER);
  }

  private fileAt(name: string): string {
    if (!this.address) throw new Error(BAD_FOLDER);
    return this.address + name;
  }

  private async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.note = 'Copied.';
    } catch {
      this.querySelector('textarea')!.select();
      this.note = 'The browser would not copy it. It is selected: copy it yourself.';
    }
  }

  private saveSvg(puzzle: Puzzle, answer: boolean): void {
    const name =
      puzzle.title
        ?.match(/[\p{L}\p{N}]+/gu)
        ?.join('-')
        .slice(0, 60) ?? kindOf(puzzle).name;
    try {
      download(`${name}${answer ? '-answer' : ''}.svg`, 'image/svg+xml', toSvg(puzzle, { answer }));
    } catch (error) {
      this.note = messageOf(error);
    }
  }

  private renderFolder(file: string): TemplateResult {
    const { address } = this;
    const advice =
      address && LOCAL.test(address)
        ? html`<p class="help">
            That folder is on this computer only. Before you publish, give the one that readers can reach.
            ${uploadNote(file, 'that folder.')}
          </p>`
        : address && html`<p class="help">${uploadNote(file, address)}</p>`;
    const onInput = (event: Event): boolean => remember(FOLDER_KEY, (this.folder = valueOf(event)));
    return html`<label>
        <span>Folder of the scripts on your site</span>
        <input type="url" placeholder=${OWN_FOLDER} .value=${this.folder} @input=${onInput} />
      </label>
      ${advice}`;
  }

  protected override render(): TemplateResult {
    const { puzzle, proof } = this.report;
    if (!puzzle)
      return html`<p class="help">Embeds, links, pictures and printing appear here once the puzzle is whole.</p>`;
    const form = FORMS[this.form];
    const file = form.loads?.(puzzle);
    const losesCredits = form.dropsCredits && (puzzle.title || puzzle.author);
    let [text, fault] = ['', ''];
    try {
      text = form.write(puzzle, file ? this.fileAt(file) : '');
    } catch (error) {
      fault = messageOf(error);
    }
    const isUnique = proof?.status === 'unique';
    return html`${proof && !isUnique ? html`<p class="fault">Check the proof first: a sound puzzle has exactly one solution.</p>` : nothing}
      <div class="fields send">
        ${choice(
          'Copy as',
          [...FORMS.keys()],
          this.form,
          (index) => (this.form = index),
          (index) => FORMS[index].name,
        )}
        ${action('Copy', !fault && (() => this.copy(text)), 'primary')}
      </div>
      <textarea readonly rows="4" aria-label="Text to copy" .value=${text}></textarea>
      <p class=${fault ? 'fault' : 'help'} role="status">${fault || this.note}</p>
      ${losesCredits && !fault ? html`<p class="help">A ${form.name} has no room for the title or the author.</p>` : nothing}
      ${file ? this.renderFolder(file) : nothing}
      <div class="row">
        ${action('Download SVG', () => this.saveSvg(puzzle, false))}
        ${action('Download answer', isUnique && (() => this.saveSvg(puzzle, true)))}
        <studio-print .puzzle=${puzzle}></studio-print>
      </div>`;
  }
}
