import { html, type TemplateResult } from 'lit';
import { inSlices } from '../../board/src/source.js';
import { capitalised } from '../../core/src/wording.js';
import type { Work } from '../../core/src/work.js';
import { toBooklet } from '../../engine/src/booklet.js';
import type { Puzzle } from '../../engine/src/kinds.js';
import { Dialog } from './dialog.js';
import { print } from './output.js';
import { choice, valueOf } from './panel.js';
import { Recipe } from './recipe.js';

const COUNTS = [1, 2, 4, 6, 12, 18, 24, 30, 36, 48, 60];
const PAPERS = ['a4', 'letter'] as const;
const PER_PAGE = [1, 2, 4, 6] as const;
/** The smallest boards have few puzzles. After this many repeats in a row, there are no more to find. */
const MAX_REPEATS = 200;

abstract class PrintForm extends Dialog {
  protected readonly verb = 'Print';
  private paper: (typeof PAPERS)[number] = 'a4';
  private answers = true;
  protected perPage: (typeof PER_PAGE)[number] = 1;

  protected renderPaper(): TemplateResult {
    return html`${choice('Paper', PAPERS, this.paper, (paper) => (this.paper = paper), capitalised)}
    ${choice('Answers', ['At the back', 'None'], this.answers ? 'At the back' : 'None', (where) => (this.answers = where !== 'None'))}`;
  }

  protected print(puzzles: Puzzle[], title?: string): boolean {
    print(toBooklet(puzzles, { paper: this.paper, perPage: this.perPage, answers: this.answers, title }));
    return true;
  }
}

export class PrintDialog extends PrintForm {
  puzzle!: Puzzle;
  protected readonly opener = 'Print this puzzle';
  protected readonly heading = 'Print this puzzle';

  protected renderFields(): TemplateResult {
    return html`<div class="fields">${this.renderPaper()}</div>`;
  }

  protected submit(): boolean {
    return this.print([this.puzzle]);
  }
}

export class BookletDialog extends PrintForm {
  protected readonly opener = 'Booklet';
  protected readonly heading = 'Print a booklet of new puzzles';
  protected override perPage: (typeof PER_PAGE)[number] = 4;
  private readonly recipe = new Recipe(() => this.requestUpdate());
  private count = 12;
  private name = '';

  protected renderFields(): TemplateResult {
    return html`${this.recipe.render()}
      <div class="fields">
        ${choice('How many', COUNTS, this.count, (count) => (this.count = count))}
        ${choice('To a page', PER_PAGE, this.perPage, (perPage) => (this.perPage = perPage))}
      </div>
      <div class="fields">${this.renderPaper()}</div>
      <label><span>Booklet title</span><input @input=${(event: Event) => (this.name = valueOf(event))} /></label>`;
  }

  private *makeAll(): Work<Puzzle[]> {
    const puzzles = new Map<string, Puzzle>();
    for (let repeats = 0; puzzles.size < this.count;) {
      this.progress = `Making ${puzzles.size + 1} of ${this.count}…`;
      const puzzle = yield* this.recipe.make();
      const key = JSON.stringify(puzzle);
      repeats = puzzles.has(key) ? repeats + 1 : 0;
      if (repeats > MAX_REPEATS)
        throw new Error(`Only ${puzzles.size} different puzzles were found. Ask for fewer, or a larger size.`);
      puzzles.set(key, puzzle);
      yield;
    }
    return [...puzzles.values()];
  }

  protected async submit(isWanted: () => boolean): Promise<boolean> {
    return this.print(await inSlices(this.makeAll(), isWanted), this.name.trim() || undefined);
  }
}
