// The three ways to start on a puzzle.
import { html, nothing, type TemplateResult } from 'lit';
import { inSlices } from '../../board/src/source.js';
import { range } from '../../core/src/lists.js';
import { type Headed, importWithHeadings } from '../../engine/src/formats/index.js';
import { decoded } from '../../engine/src/text.js';
import { Dialog } from './dialog.js';
import { draftOf } from './draft.js';
import { labelOf, titled } from './imported.js';
import { choice, valueOf } from './panel.js';
import { Recipe } from './recipe.js';

/** A file is read and checked in one go, so a larger one would freeze the page. */
const MAX_TEXT = 2 ** 20;
const TOO_LONG = 'The studio reads at most 1 MiB at a time. The doku command takes larger files.';

const reassurance = html`<p class="help">Undo brings back the puzzle that you have now.</p>`;

export class NewDialog extends Dialog {
  protected readonly opener = 'New';
  protected readonly heading = 'Start from an empty board';
  protected readonly verb = 'Start drawing';
  private readonly recipe = new Recipe(() => this.requestUpdate(), true);

  protected renderFields(): TemplateResult {
    return html`${this.recipe.render()}${reassurance}`;
  }

  protected submit(): boolean {
    this.commit(draftOf(this.recipe.kind.editing!.blank(this.recipe.size)), 'replace');
    return true;
  }
}

export class GenerateDialog extends Dialog {
  protected readonly opener = 'Generate';
  protected readonly heading = 'Have a puzzle made';
  protected readonly verb = 'Make it';
  private readonly recipe = new Recipe(() => this.requestUpdate());

  protected renderFields(): TemplateResult {
    return html`${this.recipe.render()}${reassurance}`;
  }

  protected async submit(isWanted: () => boolean): Promise<boolean> {
    this.progress = 'Making it…';
    this.commit(draftOf(await inSlices(this.recipe.make(), isWanted)), 'replace');
    return true;
  }
}

export class ImportDialog extends Dialog {
  protected readonly opener = 'Import';
  protected readonly heading = 'Paste a puzzle, or open a file';
  protected readonly verb = 'Open it';
  private text = '';
  /** The puzzles in a text that holds several. */
  private several?: Headed[];
  private chosen = 0;

  /** Opens text that was pasted or dropped on the page. The form stays up only if it has something to say. */
  take(source: string | File): void {
    this.open();
    void this.read(source);
  }

  private setText(text: string): void {
    Object.assign(this, { text, several: undefined, chosen: 0 });
    this.requestUpdate();
  }

  private async read(source: string | File): Promise<void> {
    if ((typeof source === 'string' ? source.length : source.size) > MAX_TEXT) {
      this.fault = TOO_LONG;
      return;
    }
    try {
      this.setText(typeof source === 'string' ? source : decoded<string>(await source.arrayBuffer()));
    } catch {
      this.fault = 'That file could not be read.';
      return;
    }
    await this.run();
  }

  private async onFile({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) await this.read(input.files[0]);
    // The same file can then be chosen again, once it is corrected.
    input.value = '';
  }

  protected renderFields(): TemplateResult {
    const { several } = this;
    const label = (index: number): string => `${index + 1}. ${labelOf(several![index])}`;
    const chooser = several
      ? choice(
          `There are ${several.length} puzzles. Which one?`,
          range(several.length),
          this.chosen,
          (index) => (this.chosen = index),
          label,
        )
      : nothing;
    return html`<label>
        <span>Puzzle text</span>
        <textarea
          rows="7"
          spellcheck="false"
          placeholder="JSON, a puzzle code, a Keen ID or another tool’s text"
          .value=${this.text}
          @input=${(event: Event) => this.setText(valueOf(event))}
        ></textarea>
      </label>
      <label><span>Or a file</span><input type="file" @change=${this.onFile} /></label>
      <div aria-live="polite">${chooser}</div>
      ${reassurance}`;
  }

  protected submit(): boolean {
    if (this.text.length > MAX_TEXT) throw new Error(TOO_LONG);
    const puzzles = this.several ?? importWithHeadings(this.text);
    if (puzzles.length > 1 && !this.several) {
      this.several = puzzles;
      this.requestUpdate();
      return false;
    }
    const { puzzle, notice } = titled(puzzles[this.chosen]);
    this.commit(draftOf(puzzle), 'replace', notice);
    return true;
  }
}
